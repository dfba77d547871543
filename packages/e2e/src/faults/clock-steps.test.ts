// The server's own clock is stepped, with libfaketime. The gateways' clocks stay right.
import { setTimeout as sleep } from 'node:timers/promises';
import { createFakeClock, needs } from '@thrum/testing';
import { describe, test } from 'vitest';
import { PLANT, SET_UPS, startThrum } from '../harness/index.ts';
import { openScreen } from './screen.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

async function startPlant(setUp, onTestFinished) {
  const clock = createFakeClock();
  const thrum = await startThrum(setUp, { settings: clock.environment });
  const timers = [];
  onTestFinished(async () => {
    for (const timer of timers) clearInterval(timer);
    await thrum.stop();
    clock.remove();
  });
  const [api, gateway] = [await thrum.signIn(), await thrum.connectGateway()];
  return {
    clock,
    thrum,
    api,
    gateway,
    everySecond: (send) => timers.push(setInterval(() => Promise.all(send()).catch(() => {}), 1000)),
    // A token runs out while the clock is ahead, and `signIn` then gets another.
    latest: async (code) => (await (await thrum.signIn()).latest(code, 101).catch(() => []))[0],
    readings: async (code) =>
      (await api.get(`/api/v2/sensors/${code}/readings?data_index=101&from=0&to=${Date.now() + 2 * DAY_MS}`))
        .readings,
    alarms: async () =>
      (await api.get('/api/v2/alarms')).alarms
        .map(({ sensor, kind, active }) => `${sensor} ${kind} ${active}`)
        .sort(),
  };
}

for (const setUp of SET_UPS) {
  describe.runIf(needs('faketime', ...setUp.programs))(setUp.name, { concurrent: true }, () => {
    test('after a step back of 10 minutes a fault alarms and a dead sensor goes stale, with times and without', async ({
      expect,
      onTestFinished,
    }) => {
      const { clock, thrum, api, gateway, everySecond, latest, readings, alarms } = await startPlant(
        setUp,
        onTestFinished,
      );
      let levels = { HOT: 2, DEAD: 2 };
      let sent = 0;
      everySecond(() =>
        Object.entries(levels).flatMap(([name, level]) => {
          const rms = level + ++sent / 1000;
          return [
            gateway.publish(`${name}-TIMED`, { time: Date.now(), rms }),
            gateway.publish(`${name}-UNTIMED`, { rms }),
          ];
        }),
      );
      const screen = openScreen(thrum.url, api.token);
      onTestFinished(screen.close);
      await expect
        .poll(async () => (await readings('DEAD-UNTIMED').catch(() => [])).length)
        .toBeGreaterThan(4);

      clock.setOffset(-10 * MINUTE_MS);
      levels = { HOT: 20 };
      // No frame gives the dead sensors more time than they had.
      await expect.poll(() => screen.frames.at(-1).now).toBeLessThan(Date.now() - 9 * MINUTE_MS);
      const { now, snapshot, samples } = screen.frames.find(({ now }) => now < Date.now() - 9 * MINUTE_MS);
      expect(snapshot).toBe(true);
      expect(Math.max(...samples.map(({ fresh_until }) => fresh_until - now))).toBeLessThanOrEqual(10_500);

      await expect
        .poll(alarms, { timeout: 40_000 })
        .toEqual([
          'DEAD-TIMED silent true',
          'DEAD-UNTIMED silent true',
          'HOT-TIMED limit true',
          'HOT-UNTIMED limit true',
        ]);
      const expectTheTruth = async () => {
        for (const kind of ['TIMED', 'UNTIMED']) {
          expect((await latest(`DEAD-${kind}`)).fresh_until).toBeLessThan(clock.now());
          await expect
            .poll(async () => (await latest(`HOT-${kind}`)).fresh_until - clock.now())
            .toBeGreaterThan(0);
          expect((await latest(`HOT-${kind}`)).value).toBeGreaterThan(20);
        }
      };
      await expectTheTruth();
      await thrum.kill();
      await thrum.start();
      await expectTheTruth();
    }, 120_000);

    test('after a moment a day ahead, readings with no time get the corrected time and are the latest', async ({
      expect,
      onTestFinished,
    }) => {
      const { clock, thrum, gateway, latest } = await startPlant(setUp, onTestFinished);
      async function expectToBeDatedNow(code, rms) {
        const before = clock.now();
        await gateway.publish(code, { rms });
        await expect.poll(async () => (await latest(code))?.value).toBe(rms);
        const { time, fresh_until } = await latest(code);
        expect(time).toBeGreaterThanOrEqual(before);
        expect(time).toBeLessThanOrEqual(clock.now());
        expect(Math.abs(fresh_until - time - 10_000)).toBeLessThan(500);
      }
      await expectToBeDatedNow('RUNNING', 1);
      clock.setOffset(DAY_MS);
      await expectToBeDatedNow('RUNNING', 2);
      await expectToBeDatedNow('RESTARTED', 2);
      clock.setOffset(0);
      await expectToBeDatedNow('RUNNING', 3);
      await sleep(100);
      await expectToBeDatedNow('RUNNING', 4);

      await thrum.kill();
      await thrum.start();
      expect(await latest('RUNNING')).toMatchObject({ value: 4 });
      expect(await latest('RESTARTED')).toMatchObject({ value: 2, fresh_until: 0 });
      await expectToBeDatedNow('RESTARTED', 3);
    }, 120_000);
  });
}

describe.runIf(needs('faketime', ...PLANT.programs))('two nodes', { concurrent: true }, () => {
  test('a node whose clock is 10 minutes behind shows the same freshness as the node that took the reading', async ({
    expect,
    onTestFinished,
  }) => {
    const { thrum, gateway, latest } = await startPlant(PLANT, onTestFinished);
    const clock = createFakeClock();
    clock.setOffset(-10 * MINUTE_MS);
    const behind = await thrum.prepareNode(clock.environment);
    onTestFinished(() => behind.kill().then(clock.remove));
    await behind.start();
    const api = await behind.signIn();

    await gateway.publish('S', { rms: 2 });
    await expect.poll(() => latest('S')).toMatchObject({ value: 2 });
    const ask = () => api.post('/api/v2/Assets/latest_data', { node_code: 'S', data_index: 101 });
    await expect.poll(ask).toMatchObject([{ value: 2 }]);
    const apartMs = (await latest('S')).fresh_until - (await ask())[0].fresh_until;
    expect(Math.abs(apartMs - 10 * MINUTE_MS)).toBeLessThan(3000);
  }, 120_000);
});
