import { expect, test } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';

const TIME = Date.UTC(2026, 0, 1);

inEachSetUp((thrum, real) => {
  const readings = async (code, index = 100) =>
    (
      await thrum.admin.call(
        'GET',
        `/api/v2/sensors/${encodeURIComponent(code)}/readings?data_index=${index}`,
      )
    ).body.readings;
  const rejections = async (user = thrum.admin) => (await user.call('GET', '/api/v2/rejections')).body;
  const gatewayState = async (code) => (await thrum.nodes()).find((node) => node.node_code === code).gateway;

  test('each of the three reading topics is stored, and queries include it at once', async () => {
    await thrum.publish('GW/A', { time: TIME, 100: 54.2, rms: 2.1 });
    await thrum.publish('GW/A/107', { time: TIME + 1, value: 3.4 });
    await thrum.publish('GW', [{ sensor: 'A', time: TIME + 2, temperature: 55.123456789 }]);
    expect(await thrum.latest('A', [100, '101', 'peak', 'sound'])).toMatchObject([
      { data_index: 100, value: 55.123456789, time: TIME + 2 },
      { data_index: 101, value: 2.1, time: TIME },
      { data_index: 107, value: 3.4, time: TIME + 1 },
    ]);
    expect(await readings('A')).toEqual([
      { time: TIME, value: 54.2 },
      { time: TIME + 2, value: 55.123456789 },
    ]);
    const trend = await thrum.admin.call(
      'GET',
      `/api/v2/sensors/A/trend?data_index=temperature&from=${TIME}&to=${TIME + 9}&points=1`,
    );
    expect(trend.body.points).toMatchObject([{ time: TIME, min: 54.2, max: 55.123456789, count: 2 }]);
  });

  test('an older reading goes to history only, and of two for one time the higher stands', async () => {
    for (const [time, value] of [
      [TIME, 1],
      [TIME - 1, 2],
      [TIME, 3],
    ])
      await thrum.publish('GW/B/100', { time, value });
    expect(await thrum.latest('B', 100)).toMatchObject([{ time: TIME, value: 3 }]);
    expect((await readings('B')).map(({ value }) => value)).toEqual([2, 3]);
  });

  test('batches that overlap keep every reading, a sensor that appears midway, and one alarm', async () => {
    const start = Date.now() - 40_000;
    const rowsOf = (message) =>
      Array.from({ length: 1000 }, (_, row) => ({
        sensor: message > 20 && row % 2 ? 'MIDWAY' : 'BACKLOG',
        time: start + 1000 * message + row,
        100: message < 10 ? 50 : 150,
      }));
    const messages = Array.from({ length: 40 }, (_, message) => rowsOf(message));
    await Promise.all(messages.map((rows) => thrum.publish('GW', rows)));
    for (const sensor of ['BACKLOG', 'MIDWAY']) {
      const sent = messages.flat().filter((row) => row.sensor === sensor);
      const path = `/api/v2/sensors/${sensor}/readings?data_index=100&limit=100000`;
      const { body } = await thrum.admin.call('GET', path);
      expect(body.readings).toEqual(sent.map((row) => ({ time: row.time, value: row[100] })));
      expect(await thrum.latest(sensor, 100)).toMatchObject([{ time: sent.at(-1).time }]);
      const { alarms } = (await thrum.admin.call('GET', `/api/v2/alarms?sensor=${sensor}`)).body;
      expect(alarms).toMatchObject([{ kind: 'limit', severity: 'critical', active: true }]);
    }
  });

  test('a thousand rows with no time are all kept, in order', async () => {
    const values = Array.from({ length: 1000 }, (_, n) => n / 10);
    await thrum.publish(
      'GW',
      values.map((value) => ({ sensor: 'C', 100: value })),
    );
    expect((await readings('C')).map(({ value }) => value)).toEqual(values);
  });

  test('an unknown gateway and sensor appear under Unassigned, whatever their text', async () => {
    const code = `Y'; <b>%?"ポンプ${'🙂'.repeat(50)}`;
    await thrum.publish(`NEW/${code}`, { 100: 1 });
    const nodes = await thrum.nodes();
    const path = [nodes.find((node) => node.node_code === code)];
    while (path[0].node_parent_id)
      path.unshift(nodes.find((node) => node.node_id === path[0].node_parent_id));
    expect(path.map((node) => [node.node_name, node.node_type])).toEqual([
      ['Thrum', 1],
      ['Plant', 1],
      ['Unassigned', 1],
      ['NEW', 10],
      [code, 21],
    ]);
    expect(await readings(code)).toHaveLength(1);
    const byId = await thrum.admin.call('POST', '/api/v2/Assets/latest_data', {
      node_id: path[4].node_id,
      data_index: 100,
    });
    expect(byId.body).toMatchObject([{ value: 1 }]);
  });

  test('bad messages are acknowledged, counted and listed, and stop nothing', async () => {
    const before = (await rejections()).total;
    await thrum.publish('GW/D', Buffer.from([0xff, 0, 0xfe, 0x7b]));
    await thrum.publish(
      'GW',
      '[{"sensor": "a\\u0000", "100": 1}, {"sensor": "D", "100": 2, "\\u0000\\ud800": 1}]',
    );
    await thrum.publish('GW/D/100/more', '1');
    const { rejections: listed, total } = await rejections();
    expect(total - before).toBe(3);
    expect(listed[0]).toMatchObject({
      topic: 'thrum/plant/GW/D/100/more',
      payload: '1',
      reason: expect.stringContaining('Nothing reads'),
    });
    expect(await thrum.latest('D', 100)).toMatchObject([{ value: 2 }]);
    expect((await rejections(thrum.rival)).rejections).toEqual([]);
  });

  test('an unknown field is told once, not with every message', async () => {
    const before = (await rejections()).total;
    for (const value of [1, 2, 3]) await thrum.publish('GW/E', { 100: value, rsm: 2 });
    expect(await rejections()).toMatchObject({ total: before + 1 });
    expect(await readings('E')).toHaveLength(3);
  });

  test('a flood of bad messages is all counted, and only the newest are kept', async () => {
    const before = (await rejections()).total;
    const gateway = await thrum.gatewayOf('plant');
    await Promise.all(
      Array.from({ length: 700 }, (_, n) => gateway.publishAsync('thrum/plant/GW/F', `bad ${n}`, { qos: 1 })),
    );
    await expect.poll(async () => (await rejections()).total).toBe(before + 700);
    const listed = (await rejections()).rejections;
    expect([listed.length, listed[0].payload, listed.at(-1).payload]).toEqual([500, 'bad 699', 'bad 200']);
  });

  if (real) {
    test('a message for no company is listed to a superadmin alone', async () => {
      await (await thrum.gatewayOf('nobody')).publishAsync('thrum/nobody/GW/S', '{"100": 1}', { qos: 1 });
      await expect.poll(async () => (await rejections()).rejections[0].topic).toBe('thrum/nobody/GW/S');
      expect((await rejections(thrum.rival)).rejections).toEqual([]);
    });
  }

  test("a gateway's status and clock show in the tree, and it can be switched to arrival time", async () => {
    await thrum.publish('CLOCK/G', { time: 12, 100: 1 });
    await thrum.publish('CLOCK/_status', 'offline');
    expect(await gatewayState('CLOCK')).toEqual({
      status: 'offline',
      clock: 'wrong',
      use_arrival_time: false,
    });

    await thrum.admin.call('PATCH', '/api/v2/gateways/CLOCK', { use_arrival_time: true });
    const sent = Date.now();
    await thrum.publish('CLOCK/G', { time: TIME, 100: 2 });
    expect((await thrum.latest('G', 100))[0].time).toBeGreaterThanOrEqual(sent);
    expect(await gatewayState('CLOCK')).toMatchObject({ status: 'online', use_arrival_time: true });
  });

  test('a restart keeps tokens, latest values, their freshness and the learned interval', async () => {
    const now = Date.now();
    await thrum.publish(
      'GW',
      [4, 3, 2, 1].map((ago) => ({ sensor: 'SLOW', time: now - ago * 900_000, 100: ago })),
    );
    const before = await thrum.latest('SLOW', 100);
    expect(before[0].fresh_until).toBe(now - 900_000 + 60_000 + 2_700_000);

    await thrum.restart();
    expect(await thrum.latest('SLOW', 100)).toEqual(before);
    await thrum.publish('GW/SLOW', { time: now, 100: 0 });
    expect((await thrum.latest('SLOW', 100))[0].fresh_until).toBeGreaterThan(before[0].fresh_until);
  });
});
