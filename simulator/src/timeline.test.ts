import { DAY_MS, learnedInterval, MINUTE_MS } from '@thrum/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SCENARIOS } from './scenarios.ts';
import { gapsOf, plan, play, rowsOf, seriesOf, START } from './timeline.fixture.ts';

describe('a run', () => {
  it('publishes the same readings however its time is cut into steps', () => {
    const flags = fc.record({
      scenario: fc.constantFrom(...SCENARIOS),
      profile: fc.constantFrom('wired', 'wireless'),
      interval: fc.integer({ min: 300, max: 3000 }).map(String),
      speed: fc.constantFrom('1', '7.3', '500'),
      size: fc.constant('4'),
    });
    fc.assert(
      fc.property(flags, fc.array(fc.nat(120_000)), (chosen, cuts) => {
        const run = plan(chosen);
        const edges = [0, ...cuts.sort((a, b) => a - b), 120_000];
        const stepped = edges.slice(1).flatMap((until, step) => play(run, until, edges[step]));
        expect(stepped).toEqual(play(run, 120_000));
      }),
      { seed: 2026, numRuns: 100 },
    );
  });

  it('repeats its values whenever it is started', () => {
    const from = (start) =>
      rowsOf(play(plan(), 5000, 0, start)).map((row) => ({ ...row, time: row.time - start }));
    expect(from(START + 12_345_678)).toEqual(from(START));
  });

  it('sends a sensor its own message with a time and the three data indices', () => {
    const [{ topic, payload }] = play(plan({ company: 'north' }), 1000);
    expect(topic).toBe('thrum/north/GW-01/P101-DE');
    expect(Object.keys(JSON.parse(payload))).toEqual(['100', '101', '107', 'time']);
  });

  it('sends the same readings as one message a gateway when batching', () => {
    const batched = play(plan({ batch: true }), 1000);
    expect(batched.map(({ topic }) => topic)).toEqual(['thrum/plant/GW-01', 'thrum/plant/GW-02']);
    expect(rowsOf(batched)).toEqual(rowsOf(play(plan(), 1000)));
  });

  it('puts the prefix before gateway and sensor codes, and changes no reading', () => {
    const [plain] = play(plan(), 1000);
    expect(play(plan({ prefix: 'B-' }), 1000)[0]).toEqual({
      ...plain,
      topic: 'thrum/plant/B-GW-01/B-P101-DE',
    });
  });

  it.each([{ profile: 'wireless' }, { interval: '3600000' }])(
    'shows every sensor in its first second: %o',
    (flags) => {
      const first = rowsOf(play(plan({ ...flags, size: '200' }), 1000));
      expect(new Set(first.map((row) => row.sensor)).size).toBe(200);
    },
  );
});

describe('the wireless profile', () => {
  const day = rowsOf(play(plan({ profile: 'wireless' }), DAY_MS + 1000, 1000));

  it('reports every fifteen minutes and loses a few reports', () => {
    const gaps = gapsOf(seriesOf(day, 'P101-DE'));
    expect(learnedInterval(gaps)).toBe(15 * MINUTE_MS);
    expect(gaps.filter((gap) => gap % (15 * MINUTE_MS) !== 0)).toEqual([]);
    expect(day.length / (12 * 96)).toBeGreaterThan(0.93);
    expect(day.length / (12 * 96)).toBeLessThan(0.99);
  });

  it('staggers its sensors', () => {
    expect(new Set(day.map((row) => row.time % (15 * MINUTE_MS))).size).toBe(12);
  });

  it('adds battery and signal', () => {
    const isPlausible = ({ battery, signal }) =>
      battery > 0 && battery <= 100 && signal > -100 && signal < -40;
    expect(day.filter(isPlausible)).toHaveLength(day.length);
  });

  it('reports more often at a higher speed', () => {
    expect(plan({ profile: 'wireless', speed: '60' }).simulation.intervalMs).toBe(15_000);
  });
});
