import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { newMachine } from '../plant/machine.fixture.ts';
import { edgeNode, FLOAT } from '../decode/sparkplug/edge.fixture.ts';
import { inEachSetUp } from '../server.fixture.ts';

inEachSetUp((thrum) => {
  let client;
  const call = (...request) => thrum.admin.call(...request);
  const get = async (path) => (await call('GET', `/api/v2/${path}`)).body;
  const publish = (topic, payload) => client.publishAsync(topic, payload, { qos: 1 });
  const send = (gateway, code, rms, time) =>
    publish(`thrum/plant/${gateway}/${code}`, JSON.stringify({ rms, time }));
  const history = async (code) =>
    (await get(`sensors/${code}/readings?data_index=101`)).readings?.map(({ value }) => value);
  const alarmsOf = async (code) =>
    (await get(`alarms?sensor=${code}`)).alarms?.filter(({ kind, active }) => kind === 'limit' && active);
  const answer = (code, body) => call('POST', `/api/v2/shared-codes/${code}/answer`, body);

  /** The sensors that have come of one code, and whether Devices asks about them. */
  async function outcomeOf(code) {
    const { sensors, shared_codes = [] } = await get('plant');
    return {
      codes: sensors.map(({ uuid }) => uuid).filter((uuid) => uuid.split('@')[0] === code),
      isAsked: shared_codes.some(({ first }) => first === code),
    };
  }

  beforeAll(async () => {
    client = await thrum.gatewayOf('plant');
    await call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0 });
    await call('POST', '/api/v2/mappings', { preset: 'sparkplug-b', topic: 'spBv1.0/#' });
  });

  describe.concurrent('two senders with one code', () => {
    test.for([
      ['whose clock is behind', 'BEHIND', -2000],
      ['whose clock is ahead', 'AHEAD', 2000],
      ['that sends no time', 'UNTIMED', null],
    ])(
      'a second gateway %s is kept and judged apart from its first reading on',
      async ([, code, offset], { expect }) => {
        for (let round = 0; round < 3; round++) {
          await send('A', code, 2, offset && Date.now());
          await send('B', code, 20, offset && Date.now() + offset);
          await sleep(300);
        }
        await expect.poll(() => outcomeOf(code)).toEqual({ codes: [code, `${code}@B`], isAsked: true });
        await expect
          .poll(async () => [await history(code), await history(`${code}@B`)])
          .toEqual([
            [2, 2, 2],
            [20, 20, 20],
          ]);
        expect([await alarmsOf(code), await alarmsOf(`${code}@B`)]).toMatchObject([
          [],
          [{ severity: 'critical' }],
        ]);
      },
    );

    test("a sensor that moves while it is fresh stays one, with every reading, its alarm and its old gateway's backfill", async ({
      expect,
    }) => {
      const { addSensor } = await newMachine(thrum.admin);
      await addSensor('MOVER');
      // Only its own limits make 3.5 mm/s an alarm.
      await call('PUT', '/api/v2/thresholds/sensor/MOVER', { rms: { maxGood: 1.5, maxSat: 2, maxUnsat: 3 } });
      const start = Date.now();
      for (const ago of [3000, 2000, 1000]) await send('A', 'MOVER', 1, start - ago);
      await send('C', 'MOVER', 3.5, start);

      await expect.poll(async () => (await get('sensors/MOVER')).data.gateway).toBe('C');
      await expect.poll(() => thrum.latest('MOVER', 101)).toMatchObject([{ value: 3.5, time: start }]);
      await send('A', 'MOVER', 0.1, start - 5000);
      await send('A', 'MOVER', 30, start - 3_600_000);
      await expect.poll(() => history('MOVER')).toEqual([30, 0.1, 1, 1, 1, 3.5]);
      expect(await outcomeOf('MOVER')).toEqual({ codes: ['MOVER'], isAsked: false });
      expect(await alarmsOf('MOVER')).toMatchObject([{ severity: 'critical', gateway: 'C' }]);
    });

    test('a sensor that two gateways hear, each missing some readings, is one', async ({ expect }) => {
      const start = Date.now() - 10_000;
      const values = [1, 1.2, 9, 1.1, 1.3, 20, 21];
      const heardBy = ['AB', 'BA', 'B', 'A', 'AB', 'BA', 'B'];
      for (const [n, value] of values.entries())
        for (const gateway of heardBy[n]) await send(gateway, 'BOTH', value, start + n * 1000);
      await expect.poll(() => history('BOTH')).toEqual(values);
      expect(await outcomeOf('BOTH')).toEqual({ codes: ['BOTH'], isAsked: false });
      expect(await alarmsOf('BOTH')).toHaveLength(1);
    });

    test('of two sensors that read the same and take turns, one that fails gets its own alarm', async ({
      expect,
    }) => {
      const start = Date.now() - 30_000;
      for (let n = 0; n < 14; n++) {
        await send('A', 'ALIKE', 2, start + n * 1000);
        await send('B', 'ALIKE', n < 10 ? 2 : 20, start + n * 1000 + 200);
      }
      await expect.poll(() => outcomeOf('ALIKE')).toEqual({ codes: ['ALIKE', 'ALIKE@B'], isAsked: true });
      expect(await alarmsOf('ALIKE@B')).toMatchObject([{ severity: 'critical' }]);
    });

    test('two Sparkplug groups with one node and device name are two sensors, and each goes stale alone', async ({
      expect,
    }) => {
      const [north, south] = ['north', 'south'].map((group) => edgeNode(publish, 'E1', group));
      for (const [edge, float] of [
        [north, 2],
        [south, 20],
      ]) {
        await edge.born(0);
        await edge.send('DBIRTH', 'pump', [{ name: 'RMS', alias: 1, datatype: FLOAT, float }]);
      }
      await expect.poll(() => outcomeOf('pump')).toEqual({ codes: ['pump', 'pump@south'], isAsked: true });
      expect([await history('pump'), await history('pump@south')]).toEqual([[2], [20]]);
      expect(await alarmsOf('pump@south')).toHaveLength(1);
      const fresh = () =>
        Promise.all(
          ['pump', 'pump@south'].map(
            async (code) => (await thrum.latest(code, 101))[0].fresh_until > Date.now(),
          ),
        );

      await south.send('DDATA', 'pump', [{ alias: 1, isNull: true }]);
      await expect.poll(fresh).toEqual([true, false]);
      await sleep(5);
      await south.send('DDATA', 'pump', [{ alias: 1, float: 21 }]);
      await north.dies(0);
      await expect.poll(fresh).toEqual([false, true]);
      expect((await get('gateways/E1')).status).toBe('online');
    });

    test('a Sparkplug device that moves to another node is one sensor', async ({ expect }) => {
      const [old, next] = ['E2', 'E3'].map((name) => edgeNode(publish, name));
      const birth = (edge, float) => edge.send('DBIRTH', 'fan', [{ name: 'RMS', datatype: FLOAT, float }]);
      for (const edge of [old, next]) await edge.born(0);
      await birth(old, 2);
      await old.send('DDEATH', 'fan', []);
      await sleep(5);
      await birth(next, 4);
      await expect.poll(() => history('fan')).toEqual([2, 4]);
      expect([await outcomeOf('fan'), (await get('sensors/fan')).data.gateway]).toEqual([
        { codes: ['fan'], isAsked: false },
        'E3',
      ]);
    });
  });

  test('an engineer says that they are two sensors, or one, and both answers outlast a restart', async () => {
    const named = { answer: 'two-sensors', first_name: 'Pump', second_name: 'Fan' };
    expect((await answer('BEHIND@B', { answer: 'perhaps' })).status).toBe(400);
    expect((await answer('BEHIND@B', named)).status).toBe(204);
    expect((await answer('BEHIND@B', named)).status).toBe(404);
    await call('POST', '/api/v2/sensors/UNTIMED@B/notes', { text: 'Hot' });
    expect((await answer('UNTIMED@B', { answer: 'one-sensor' })).status).toBe(204);
    await thrum.restart();

    for (const code of ['BEHIND', 'UNTIMED'])
      for (const [gateway, rms] of [
        ['B', 21],
        ['A', 3],
        ['B', 22],
      ])
        await thrum.publish(`${gateway}/${code}`, { rms });
    expect([await outcomeOf('BEHIND'), await outcomeOf('UNTIMED'), await outcomeOf('AHEAD')]).toEqual([
      { codes: ['BEHIND', 'BEHIND@B'], isAsked: false },
      { codes: ['UNTIMED'], isAsked: false },
      { codes: ['AHEAD', 'AHEAD@B'], isAsked: true },
    ]);
    expect([await history('BEHIND'), await history('BEHIND@B')]).toEqual([
      [2, 2, 2, 3],
      [20, 20, 20, 21, 22],
    ]);
    expect((await get('sensors/BEHIND@B')).data.name).toBe('Fan');
    await expect
      .poll(async () => (await history('UNTIMED')).sort())
      .toEqual([2, 2, 2, 20, 20, 20, 21, 22, 3]);
    expect((await get('sensors/UNTIMED/notes')).notes).toMatchObject([{ text: 'Hot' }]);
    expect(await alarmsOf('UNTIMED')).toHaveLength(1);
  });

  test('ignoring either of two sensors with one code leaves the other', async () => {
    for (const [ignored, kept] of [
      ['BEHIND', 'BEHIND@B'],
      ['BEHIND@B', 'BEHIND'],
    ]) {
      await call('POST', '/api/v2/ignored-codes', { code: ignored });
      const before = [(await history(ignored)).length, (await history(kept)).length + 1];
      for (const gateway of 'AB') await thrum.publish(`${gateway}/BEHIND`, { rms: 1 });
      expect([(await history(ignored)).length, (await history(kept)).length]).toEqual(before);
      await call('DELETE', `/api/v2/ignored-codes/${ignored}`);
    }
  });
});
