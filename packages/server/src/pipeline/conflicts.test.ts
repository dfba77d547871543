import { setTimeout as sleep } from 'node:timers/promises';
import { floorTo, HOUR_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { inEachSetUp } from '../server.fixture.ts';

inEachSetUp((thrum) => {
  const get = async (path) => (await thrum.admin.call('GET', `/api/v2/${path}`)).body;
  const ever = () => `from=0&to=${Date.now() + HOUR_MS}`;
  const readingsOf = async (code, index = 101) =>
    (await get(`sensors/${code}/readings?data_index=${index}&${ever()}`)).readings;
  const conflictsOf = async (code) =>
    (await get('rejections')).rejections.flatMap(({ reason }) =>
      reason.startsWith(`${code} sent two values`) ? /\S+ was kept, and \S+ was not/.exec(reason)[0] : [],
    );
  const alarmsOf = async (code) => (await get(`alarms?sensor=${code}`)).alarms;

  test('of five readings in one whole second the highest stands, is shown and is judged, and the rest are listed', async () => {
    const time = floorTo(Date.now(), 1000);
    const screen = await thrum.screen({ token: thrum.admin.token });
    await screen.subscribe({ all: true });
    for (const [rms, battery] of [
      [2, 80],
      [2, 80],
      [25, 80],
      [3, 80],
      [25, 90],
    ])
      await thrum.publish('GW/SPIKE', { time: time / 1000, rms, battery });

    const expectTheSpike = async () => {
      expect(await readingsOf('SPIKE')).toEqual([{ time, value: 25 }]);
      expect(await thrum.latest('SPIKE', [101, 'battery'])).toMatchObject([
        { time, value: 25 },
        { value: 80 },
      ]);
      const { points } = await get(`sensors/SPIKE/trend?data_index=101&points=1&${ever()}`);
      expect(points).toMatchObject([{ min: 25, max: 25, count: 1 }]);
    };
    await expectTheSpike();
    await expect
      .poll(() => screen.samples().findLast(({ sensor }) => sensor === 'SPIKE').values[101])
      .toBe(25);
    await expect.poll(() => alarmsOf('SPIKE')).toMatchObject([{ kind: 'limit', severity: 'critical' }]);
    await thrum.restart();
    await expectTheSpike();
    expect(await conflictsOf('SPIKE')).toEqual([
      '80 was kept, and 90 was not',
      '25 was kept, and 3 was not',
      '25 was kept, and 2 was not',
    ]);
  });

  test('backfill that conflicts with stored readings keeps the higher, lists the conflict and leaves the latest alone', async () => {
    const now = Date.now();
    const past = now - HOUR_MS;
    const send = (values) =>
      thrum.publish(
        'GW',
        values.map((rms, n) => ({ sensor: 'PAST', time: past + n, rms })),
      );
    await thrum.publish('GW/PAST', { time: now, rms: 2 });
    await send([1, 4, 3]);
    await send([30, 2, 3]);

    await expect
      .poll(() => conflictsOf('PAST'))
      .toEqual(['4 was kept, and 2 was not', '30 was kept, and 1 was not']);
    await send([30, 40, 3]);
    expect((await readingsOf('PAST')).map(({ value }) => value)).toEqual([30, 40, 3, 2]);
    expect(await thrum.latest('PAST', 101)).toMatchObject([{ time: now, value: 2 }]);
    expect(await alarmsOf('PAST')).toEqual([]);
  });

  test('a gateway that ran 55 s ahead and is corrected as a fault starts has its hot readings stored and judged', async () => {
    const second = () => floorTo(Date.now(), 1000);
    const start = second();
    const ahead = Array.from({ length: 56 }, (_, n) => ({ sensor: 'FAST', time: start + n * 1000, rms: 2 }));
    await thrum.publish('AHEAD', ahead);
    const screen = await thrum.screen({ token: thrum.admin.token });
    await screen.subscribe({ sensors: ['FAST'] });

    const hot = [];
    while (hot.length < 20 && (await alarmsOf('FAST')).length === 0) {
      await sleep(1000);
      hot.push({ time: second(), value: 20 + hot.length });
      await thrum.publish('AHEAD/FAST', { time: hot.at(-1).time / 1000, rms: hot.at(-1).value });
    }
    expect(await alarmsOf('FAST')).toMatchObject([{ kind: 'limit', severity: 'critical' }]);
    expect((await readingsOf('FAST')).filter(({ value }) => value > 2)).toEqual(hot);
    const [latest] = await thrum.latest('FAST', 101);
    expect(latest).toMatchObject(hot.at(-1));
    expect(latest.fresh_until).toBeGreaterThan(latest.time);
    expect(screen.samples().filter(({ replaces }) => replaces)).toMatchObject([{ replaces: ['101'] }]);
    await thrum.restart();
    expect(await thrum.latest('FAST', 101)).toMatchObject([hot.at(-1)]);
  });
});
