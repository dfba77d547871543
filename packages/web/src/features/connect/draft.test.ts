import { newMappingSchema } from '@thrum/protocol';
import { describe, expect, it } from 'vitest';
import {
  buildOptions,
  choiceAt,
  createDraft,
  intersectFilters,
  resolveChoices,
  suggestFilter,
  withChoice,
} from './draft.ts';

const [TEMPERATURE, RMS] = [{ data_index: 100 }, { data_index: 101 }];
const click = (meaning, location, more = {}) => ({ meaning, at: { location, name: false, ...more } });
const key = (meaning, location) => click(meaning, location, { name: true });
const pathsOf = (root, choices) =>
  resolveChoices(choices, root).flatMap(({ sources }) => sources.map(({ path }) => path));

describe('clicks on one message', () => {
  it.each([
    ['a bare value', 47.5, [click(TEMPERATURE, [])], ['$']],
    [
      'rows, clicked in different ones, under a shared time',
      {
        ts: 1,
        d: {
          rows: [
            { id: 'A', t: 1 },
            { id: 'B', t: 2 },
          ],
        },
      },
      [
        click('sensor', ['d', 'rows', 0, 'id']),
        click(TEMPERATURE, ['d', 'rows', 1, 't']),
        click('time', ['ts']),
      ],
      ['$.d.rows[*].id', '$.d.rows[*].t', '$.ts'],
    ],
    [
      'a list of axes in each row',
      [{ id: 'A', vel: [1, 2, 3] }],
      [click('sensor', [0, 'id']), click(RMS, [0, 'vel', 1])],
      ['$[*].id', '$[*].vel[*]'],
    ],
    [
      'rows whose values go by position',
      [['A', 50, 2]],
      [click('sensor', [0, 0]), click(TEMPERATURE, [0, 1]), click(RMS, [0, 2])],
      ['$[*][0]', '$[*][1]', '$[*][2]'],
    ],
    [
      'parallel lists',
      { ids: ['A', 'B'], t: [1, 2] },
      [click('sensor', ['ids', 0]), click(TEMPERATURE, ['t', 1])],
      ['$.ids[*]', '$.t[*]'],
    ],
    [
      'axes by name',
      { 'X-Axis': { max: 1 }, 'Y-Axis': { max: 2 }, 'Z-Axis': { other: 3 } },
      [click(RMS, ['X-Axis', 'max'], { axes: true })],
      ['$.X-Axis.max', '$.Y-Axis.max'],
    ],
    [
      'sensors as keys beside a header',
      { meta: { ts: 1 }, 'Pump 1': { t: 1 }, 'Fan 2': { t: 2 } },
      [key('sensor', ['Pump 1']), click(TEMPERATURE, ['Fan 2', 't']), click('time', ['meta', 'ts'])],
      ['$[*]~', '$[*].t', '$.meta.ts'],
    ],
    [
      'sensors as the keys of bare values',
      { temps: { A: 1, B: 2 } },
      [key('sensor', ['temps', 'A']), click(TEMPERATURE, ['temps', 'B'])],
      ['$.temps[*]~', '$.temps[*]'],
    ],
    [
      'sensors as keys, each with a history',
      { A: [{ ts: 1, values: { t: 1 } }] },
      [key('sensor', ['A']), click('time', ['A', 0, 'ts']), click(TEMPERATURE, ['A', 0, 'values', 't'])],
      ['$[*]~', '$[*][*].ts', '$[*][*].values.t'],
    ],
    [
      'numbered members that each hold an id',
      { Time: 'now', p1: { Id: 'A', T: 1 }, p2: { Id: 'B', T: 2 } },
      [click('sensor', ['p1', 'Id']), click(TEMPERATURE, ['p1', 'T']), click('time', ['Time'])],
      ['$[*].Id', '$[*].T', '$.Time'],
    ],
    [
      'a name and value list',
      {
        tags: [
          { name: 'serial', value: 'A' },
          { name: 'rms', value: 2, ts: 1 },
        ],
      },
      [
        click('sensor', ['tags', 0, 'value']),
        click(RMS, ['tags', 1, 'value']),
        click('time', ['tags', 1, 'ts']),
      ],
      ['$.tags[?@.name=="serial"].value', '$.tags[?@.name=="rms"].value', '$.tags[*].ts'],
    ],
    [
      'a list whose names are sensors',
      [{ name: 'A', value: 1 }],
      [click('sensor', [0, 'name']), click(TEMPERATURE, [0, 'value'])],
      ['$[*].name', '$[*].value'],
    ],
    [
      'a gateway in a list that holds no value',
      { rows: [{ t: 1 }], rx: [{ gw: 'G' }] },
      [click('gateway', ['rx', 0, 'gw']), click(TEMPERATURE, ['rows', 0, 't'])],
      ['$.rx[0].gw', '$.rows[*].t'],
    ],
    [
      'one item, where the user says so',
      { vel: [1, 2, 3] },
      [click(RMS, ['vel', 2], { selectors: { 1: 'index' } })],
      ['$.vel[2]'],
    ],
  ])('find %s, in either order', (_, root, choices, paths) => {
    expect(pathsOf(root, choices)).toEqual(paths);
    expect(pathsOf(root, choices.toReversed()).sort()).toEqual(paths.toSorted());
  });

  it('mark the same field in every row', () => {
    const root = [{ t: 1, u: 2 }, { t: 3 }];
    const resolved = resolveChoices([click(TEMPERATURE, [0, 't'])], root);
    expect(choiceAt(resolved, root, { location: [1, 't'], name: false })?.meaning).toBe(TEMPERATURE);
    expect(choiceAt(resolved, root, { location: [0, 'u'], name: false })).toBeUndefined();
  });

  it('replace the sensor, unless the new part is joined to it', () => {
    const [first, second] = [click('sensor', ['a']), click('sensor', ['b'])];
    expect(withChoice([first], second)).toEqual([second]);
    expect(withChoice([first], second, undefined, true)).toEqual([first, second]);
  });
});

describe('a saved mapping', () => {
  const options = {
    sensor: [{ level: 2 }, { path: '$.*~' }],
    values: [{ path: '$.*.t', data_index: 100, unit: '°F', scale: 0.1 }],
    time_zone: 'Asia/Tokyo',
  };
  const draft = createDraft({ topic: 'a/+', options }, 'custom');

  it('is saved again as it was, even with no message to look at', () => {
    const again = buildOptions(draft, resolveChoices(draft.choices, null));
    expect(newMappingSchema.parse({ preset: 'custom', topic: 'a/+', options: again }).options).toEqual(
      options,
    );
  });

  it('takes a new click into its rows', () => {
    const choices = withChoice(draft.choices, click(RMS, ['A', 'v']));
    expect(pathsOf({ A: { t: 1, v: 2 } }, choices).at(-1)).toBe('$[*].v');
  });
});

describe('the topic filter', () => {
  it.each([
    ['plant/gw1/p1/temp1', [{ meaning: 'sensor', at: { level: 3 } }], 'plant/gw1/+/temp1'],
    ['plant/A/up', [click('sensor', ['id'])], 'plant/+/up'],
    ['gw1/up', [{ meaning: 'gateway', at: { level: 1 } }], 'gw1/up'],
    ['lora/74fe48ffff000001/up', [], 'lora/+/up'],
  ])('of %s opens only the levels that name a device', (topic, choices, filter) => {
    expect(suggestFilter(topic, choices, { id: 'A' })).toBe(filter);
  });

  it.each([
    ['a/+/+/up', 'a/hall/#', 'a/hall/+/up'],
    ['a/#', 'a/+/up', 'a/+/up'],
    ['a/+', 'a/+', 'a/+'],
  ])('%s stays within %s', (filter, bound, narrowed) => {
    expect(intersectFilters(filter, bound)).toBe(narrowed);
  });
});
