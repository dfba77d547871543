import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { thinStep } from '../history/thin-history.ts';
import { foldStep, groupsDue } from '../history/fold-journal.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { inEachSetUp } from '../server.fixture.ts';
import { formOf, newMachine, PNG } from '../plant/machine.fixture.ts';

const START = floorTo(Date.now(), HOUR_MS) - 10 * HOUR_MS;

inEachSetUp((thrum) => {
  const call = (...request) => thrum.admin.call(...request);
  const get = async (path) => (await call('GET', `/api/v2/${path}`)).body;
  const send = (sensor, value, times) =>
    thrum.publish(
      'GW',
      times.map((time) => ({ sensor, time, 100: value })),
    );
  const history = async (code) =>
    (await get(`sensors/${code}/readings?data_index=100`)).readings?.map(({ time, value }) => [
      time - START,
      value,
    ]);
  const replace = (old, code, more) => call('POST', `/api/v2/sensors/${old}/replace`, { code, ...more });
  const at = (...offsets) => offsets.map((offset) => START + offset);

  test("the new code's readings stand, and the old code keeps those that overlap them", async () => {
    const { addSensor } = await newMachine(thrum.admin);
    await addSensor('OLD', { name: 'Drive end' });
    await send('OLD', 50, at(-HOUR_MS, 0, HOUR_MS - 1000, HOUR_MS, HOUR_MS + 1000));
    await send('NEW', 30, at(HOUR_MS - 1000, HOUR_MS + 500, HOUR_MS + 1000));
    const { node_id } = (await thrum.nodes()).find(({ node_code }) => node_code === 'OLD');

    expect((await replace('OLD', 'NEW')).body.data).toMatchObject({ uuid: 'NEW', name: 'Drive end' });
    const expected = {
      NEW: [
        [-HOUR_MS, 50],
        [0, 50],
        [HOUR_MS - 1000, 30],
        [HOUR_MS + 500, 30],
        [HOUR_MS + 1000, 30],
      ],
      OLD: [
        [HOUR_MS - 1000, 50],
        [HOUR_MS, 50],
        [HOUR_MS + 1000, 50],
      ],
    };
    const both = async () => ({ NEW: await history('NEW'), OLD: await history('OLD') });
    await expect.poll(both).toEqual(expected);
    await thrum.restart();
    expect(await both()).toEqual(expected);
    const { points } = await get(
      `sensors/NEW/trend?data_index=100&from=${START - DAY_MS}&to=${START + DAY_MS}&points=1`,
    );
    expect(points).toMatchObject([{ count: 5, avg: 38 }]);
    const latest = await call('POST', '/api/v2/Assets/latest_data', { node_id, data_index: 100 });
    expect(latest.body).toMatchObject([{ value: 30 }]);

    await send('OLD', 99, at(2 * HOUR_MS));
    expect((await get('sensors/OLD')).data).toMatchObject({ actuator: null });
    expect(await history('NEW')).toEqual(expected.NEW);
  });

  test('the datasheets, notes and alarms of both codes stay with the measuring point, and one alarm stays active', async () => {
    const { addSensor } = await newMachine(thrum.admin);
    await addSensor('WORN');
    await call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0, off_delay_s: 0 });
    for (const [sensor, values] of [
      ['WORN', { 101: 20 }],
      ['FRESH', { 100: 150, 101: 20 }],
    ]) {
      await thrum.publish(`GW/${sensor}`, values);
      await call('POST', '/api/v2/datasheets', formOf({ sensor, name: sensor, file: PNG }));
      await call('POST', `/api/v2/sensors/${sensor}/notes`, { text: sensor, time: START });
    }
    const active = async () => (await get('alarms?sensor=FRESH')).alarms.filter((alarm) => alarm.active);
    await expect.poll(active).toHaveLength(2);

    // The edit form replaces a sensor too.
    const { body } = await call('PUT', '/api/v2/sensors/WORN', { uuid: 'FRESH', location: 'Fan end' });
    expect(body.data).toMatchObject({
      uuid: 'FRESH',
      name: 'WORN',
      location: 'Fan end',
      datasheets_count: 2,
    });
    expect((await get('sensors/FRESH/notes')).notes.map(({ text }) => text).sort()).toEqual([
      'FRESH',
      'WORN',
    ]);
    expect((await active()).map(({ data_index }) => data_index).sort()).toEqual([100, 101]);
    await expect
      .poll(async () => (await thrum.publish('GW/FRESH', { 100: 40, 101: 1 }), active()))
      .toEqual([]);
    const { alarms } = await get('alarms');
    expect(
      alarms.filter(({ kind, sensor }) => kind === 'limit' && ['WORN', 'FRESH'].includes(sensor)),
    ).toHaveLength(3);
  });

  test("the new code's thinned hours stand too, and no reading counts twice", async () => {
    await send('AGED', 50, at(0, MINUTE_MS, HOUR_MS, HOUR_MS + MINUTE_MS));
    await send('YOUNG', 30, at(HOUR_MS, 2 * HOUR_MS));
    const database = await openDatabase(thrum.config);
    await database.exclusively('upkeep', async () => {
      for (const group of await groupsDue(database.read, Date.now()))
        while (await foldStep(database, group, Date.now()));
      const retention = { raw_days: 1, minute_days: 100, hour_days: null };
      while (await thinStep(database, retention, Date.now() + 5 * DAY_MS));
    });
    await database.close();
    expect(await history('YOUNG')).toEqual([]);

    await replace('AGED', 'YOUNG');
    const hours = async (code) =>
      (
        await get(`sensors/${code}/trend?data_index=100&from=${START}&to=${START + 3 * HOUR_MS - 1}&points=3`)
      ).points?.map(({ count, max }) => [count, max]);
    await expect
      .poll(() => hours('YOUNG'))
      .toEqual([
        [2, 50],
        [1, 30],
        [1, 30],
      ]);
    expect(await hours('AGED')).toEqual([[2, 50]]);
  });
});
