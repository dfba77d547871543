import { expect, test } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';
import { newMachine } from '../plant/machine.fixture.ts';

const TIME = Date.UTC(2026, 0, 1);

inEachSetUp((thrum, real) => {
  const call = (...request) => thrum.admin.call(...request);
  const plant = async () => (await call('GET', '/api/v2/plant')).body;
  const codes = async () => (await plant()).sensors.map(({ uuid }) => uuid);
  const send = (code, offset, value) => thrum.publish(`GW/${code}`, { time: TIME + offset, 100: value });
  async function history(code, index = 100) {
    const { status, body } = await call('GET', `/api/v2/sensors/${code}/readings?data_index=${index}`);
    return status === 200 ? body.readings.map(({ value }) => value) : status;
  }

  test("a discovered sensor is placed with its history, reaches its new area's screens, and is then a duplicate", async () => {
    const { area, actuator, addSensor } = await newMachine(thrum.admin);
    const screen = await thrum.screen({ token: thrum.admin.token });
    await screen.subscribe({ area: area.uuid });
    for (const code of ['ADOPTED', 'PLACED']) await send(code, 0, 1);

    await addSensor('ADOPTED');
    await call('PUT', '/api/v2/sensors/PLACED', { actuator: actuator.uuid });
    expect([await history('ADOPTED'), await history('PLACED')]).toEqual([[1], [1]]);
    await send('PLACED', 1, 2);
    await expect
      .poll(() => screen.samples().map(({ sensor, values }) => [sensor, values[100]]))
      .toEqual([
        ['ADOPTED', 1],
        ['PLACED', 1],
        ['PLACED', 2],
      ]);
    const again = await call('POST', `/data/api/v1/${actuator.uuid}/sensors/`, {
      name: 'x',
      uuid: 'PLACED',
      location: 'x',
    });
    expect(again).toMatchObject({ status: 409, body: { error: { code: 'duplicate_code' } } });
  });

  test('deleting an area takes all below it, and keeps the history for when a code returns', async () => {
    const { area, device, addSensor } = await newMachine(thrum.admin);
    await addSensor('KEPT', { interval: 60_000 });
    await send('KEPT', 0, 1);
    expect((await call('DELETE', area.path)).status).toBe(204);
    expect([(await call('GET', device.path)).status, await codes(), await history('KEPT')]).toEqual([
      404,
      expect.not.arrayContaining(['KEPT']),
      [1],
    ]);
    expect(await thrum.latest('KEPT', 100)).toHaveProperty('error');
    expect((await plant()).removed).toMatchObject([{ code: 'KEPT' }]);

    await send('KEPT', 1, 2);
    expect((await call('GET', '/api/v2/sensors/KEPT')).body.data).toMatchObject({
      area: 'unassigned',
      interval: 1000,
    });
    expect(await history('KEPT')).toEqual([1, 2]);
  });

  test('a sensor that was deleted while out of service comes back in service', async () => {
    const { addSensor } = await newMachine(thrum.admin);
    const outOfService = async () => (await call('GET', '/api/v2/service')).body.sensors;
    await addSensor('MENDED');
    await call('PUT', '/api/v2/service/sensors/MENDED', { out_of_service: true });
    expect(await outOfService()).toMatchObject([{ code: 'MENDED' }]);

    await call('DELETE', '/api/v2/sensors/MENDED');
    await addSensor('MENDED');
    expect([await codes(), await outOfService()]).toEqual([expect.arrayContaining(['MENDED']), []]);
  });

  test('history goes when asked, at the delete or later, and the code then starts afresh', async () => {
    for (const code of ['NOW', 'LATER']) await send(code, 5, 1);
    await call('DELETE', '/api/v2/sensors/NOW?history=delete');
    await call('DELETE', '/api/v2/sensors/LATER');
    await call('DELETE', '/api/v2/removed-sensors/LATER');
    expect([await history('NOW'), await history('LATER'), (await plant()).removed]).toEqual([404, 404, []]);
    await send('NOW', 0, 2);
    expect([await history('NOW'), await thrum.latest('NOW', 100)]).toMatchObject([[2], [{ value: 2 }]]);
  });

  test('sensors can be erased while their readings pour in, and nothing else is held up', async () => {
    const gateway = await thrum.gatewayOf('plant');
    const rows = (n) =>
      JSON.stringify(['DOOMED', 'BYSTANDER'].map((sensor) => ({ sensor, time: TIME + n, 100: n })));
    await thrum.publish('GW', rows(0));
    const erasing = (async () => {
      for (let round = 0; round < 10; round++) await call('DELETE', '/api/v2/sensors/DOOMED?history=delete');
    })();
    for (let n = 1; n < 100; n++) await gateway.publishAsync('thrum/plant/GW', rows(n), { qos: 1 });
    await erasing;
    await expect.poll(() => history('BYSTANDER')).toHaveLength(100);
  });

  test("a replacement keeps the measuring point's history and limits, with what the new code has sent already", async () => {
    const { addSensor } = await newMachine(thrum.admin);
    await Promise.all([addSensor('BROKEN', { name: 'Drive end' }), addSensor('TAKEN')]);
    const rms = { maxGood: 1, maxSat: 2, maxUnsat: 3 };
    await call('PUT', '/api/v2/thresholds/sensor/BROKEN', { rms });
    await send('BROKEN', 0, 1);
    await send('SPARE', 10, 2);

    expect((await call('POST', '/api/v2/sensors/BROKEN/replace', { code: 'TAKEN' })).status).toBe(409);
    const { body } = await call('POST', '/api/v2/sensors/BROKEN/replace', {
      code: 'SPARE',
      ignore_old: true,
    });
    expect(body.data).toMatchObject({ uuid: 'SPARE', name: 'Drive end', thresholds: { rms } });
    await expect.poll(() => thrum.latest('SPARE', 100)).toMatchObject([{ value: 2 }]);
    await send('SPARE', 20, 3);
    await send('BROKEN', 30, 99);
    await thrum.restart();
    expect([await history('SPARE'), await history('BROKEN')]).toEqual([[1, 2, 3], 404]);
  });

  test('an ignored code is not discovered again, until it is admitted', async () => {
    await send('NOISE', 0, 1);
    await call('POST', '/api/v2/ignored-codes', { code: 'NOISE' });
    await send('NOISE', 1, 2);
    expect([await codes(), (await plant()).ignored]).toEqual([
      expect.not.arrayContaining(['NOISE']),
      expect.arrayContaining(['NOISE']),
    ]);
    await call('DELETE', '/api/v2/ignored-codes/NOISE');
    await send('NOISE', 2, 3);
    expect(await history('NOISE')).toEqual([1, 3]);
  });

  test('a declared parameter gets its usual unit and range, and is stored and live by name', async () => {
    const { addSensor } = await newMachine(thrum.admin);
    const sensor = await addSensor('TANK', {
      unit: [{ name: 'pH' }, { name: 'Humidity' }],
      threshold: [{ name: 'ph', min: 6, max: 8 }],
    });
    expect(sensor).toMatchObject({
      unit: [
        { name: 'pH', unit: 'pH' },
        { name: 'Humidity', unit: '%' },
      ],
      threshold: [
        { name: 'pH', min: 6, max: 8 },
        { name: 'Humidity', min: 0, max: 100 },
      ],
    });
    await thrum.publish('GW/TANK', { ph: 7, humidity: 40 });
    await thrum.publish('GW/TANK/pH', '7.5');
    expect(await thrum.latest('TANK', ['pH', 'Humidity'])).toMatchObject([
      { data_index: 'pH', value: 7.5 },
      { value: 40 },
    ]);
    expect(await history('TANK', 'pH')).toEqual([7, 7.5]);
  });

  test('an interval that the user sets is pinned, and the default is not', async () => {
    const { addSensor } = await newMachine(thrum.admin);
    await Promise.all([addSensor('PINNED', { interval: 60_000 }), addSensor('LEARNING', { interval: 1000 })]);
    const now = Date.now();
    await thrum.publish(
      'GW',
      ['PINNED', 'LEARNING'].flatMap((sensor) =>
        [3, 2, 1, 0].map((ago) => ({ sensor, time: now - ago * 900_000, 100: 1 })),
      ),
    );
    const minutesFresh = async (code) =>
      Math.round(((await thrum.latest(code, 100))[0].fresh_until - now) / 60_000);
    expect([await minutesFresh('PINNED'), await minutesFresh('LEARNING')]).toEqual([3, 45]);
  });

  if (!real) {
    test('revoking a credential disconnects its gateway for good', async () => {
      const gateway = await thrum.gatewayOf('plant');
      const [newest] = (await call('GET', '/api/v2/gateway-credentials')).body.credentials;
      const refused = new Promise((resolve) =>
        gateway.on('error', (error) => error.code === 4 && resolve(error.message)),
      );
      await call('DELETE', `/api/v2/gateway-credentials/${newest.id}`);
      expect(await refused).toContain('Bad username or password');
    });
  }
});
