// These clients ask too much or read too slowly, beside a steady load that must not suffer.
import { needs } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { SET_UPS, startThrum } from '../harness/index.ts';
import { audit } from './audit.ts';
import { startLoad } from './load.ts';
import { openScreen } from './screen.ts';

const MAX_MEMORY_BYTES = 500e6;
const DAY_S = 86_400;
const LONG_POLL = { timeout: 90_000, interval: 250 };

for (const setUp of SET_UPS) {
  describe.runIf(needs(...setUp.programs))(`on ${setUp.name}`, { timeout: 180_000 }, () => {
    let [thrum, api, gateway] = [];
    beforeAll(async () => {
      thrum = await startThrum(setUp);
      [api, gateway] = [await thrum.signIn(), await thrum.connectGateway()];
    });
    afterAll(() => thrum?.stop());

    function screenOf(sensors, options) {
      const screen = openScreen(thrum.url, api.token, sensors, options);
      onTestFinished(screen.close);
      return screen;
    }

    async function underLoad(name, fault) {
      const load = startLoad(gateway, { name, timed: 10 });
      await load.advance(2);
      await fault(load);
      expect((await api.get('/api/v2/system/health')).memory_bytes).toBeLessThan(MAX_MEMORY_BYTES);
      expect(await audit(api, await load.finish(api))).toEqual([]);
    }

    it('a screen that stops reading has only the newest values kept for it, and holds up no other', () =>
      underLoad('STUCK', async (load) => {
        const [stuck, other] = [screenOf(), screenOf(['LAST'])];
        await expect.poll(() => stuck.frames.length).toBeGreaterThan(0);
        stuck.tcpSocket().pause();
        const before = stuck.temperatures().length;
        await load.advance(40);
        await gateway.publish('LAST', { temperature: 41 });
        await expect.poll(other.temperatures).toContain(41);

        stuck.tcpSocket().resume();
        await expect.poll(stuck.temperatures).toContain(41);
        expect(stuck.temperatures().indexOf(41) - before).toBeLessThan(60);
      }));

    it('a thousand screens that lose their link together all come back with a snapshot', () =>
      underLoad('CROWD', async () => {
        await gateway.publish('SHOWN', { temperature: 42 });
        const atOnce = { reconnectionDelay: 1, randomizationFactor: 0, timeout: LONG_POLL.timeout };
        const screens = Array.from({ length: 1000 }, () => screenOf(['SHOWN'], atOnce));
        const served = (times) => () =>
          screens.filter(({ frames }) => frames.filter(({ snapshot }) => snapshot).length >= times).length;
        await expect.poll(served(1), LONG_POLL).toBe(1000);
        for (const screen of screens) screen.tcpSocket().destroy();
        await expect.poll(served(2), LONG_POLL).toBe(1000);
        expect(screens.filter((screen) => screen.temperatures().at(-1) !== 42)).toEqual([]);
      }));

    it('a day of backfill at once is stored whole, and neither shows as live nor alarms', () =>
      underLoad('BACKFILL', async () => {
        const from = Date.now() - 120_000 - DAY_S * 1000;
        await gateway.publish('RETURNED', { temperature: 43, rms: 1 });
        const returned = await thrum.connectGateway();
        const rowAt = (second) => ({
          sensor: 'RETURNED',
          time: from + second * 1000,
          100: 99,
          101: second / 1000,
        });
        const batchAt = (place) => Array.from({ length: 960 }, (_, row) => rowAt(place * 960 + row));
        await Promise.all(
          Array.from({ length: DAY_S / 960 }, (_, place) => returned.publishBatch(batchAt(place))),
        );

        const range = { from, to: from + DAY_S * 1000, points: 100 };
        const stored = async () =>
          (await api.trend('RETURNED', 101, range)).reduce((sum, { count }) => sum + count, 0);
        await expect.poll(stored, LONG_POLL).toBe(DAY_S);
        expect(await api.latest('RETURNED', 100)).toMatchObject([{ value: 43 }]);
        expect((await api.get('/api/v2/alarms?sensor=RETURNED')).alarms).toEqual([]);
      }));
  });
}
