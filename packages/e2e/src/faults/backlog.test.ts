// Readings with no time wait in Mosquitto while Thrum is away. Thrum's clock is moved on, so that no test waits out the outage.
import { setTimeout as sleep } from 'node:timers/promises';
import { createFakeClock, needs, startMosquitto } from '@thrum/testing';
import { describe, test } from 'vitest';
import { startThrum } from '../harness/index.ts';

const OUTAGE_S = 120;

const ON_MOSQUITTO = {
  async start() {
    const mosquitto = await startMosquitto();
    return { services: { mosquitto }, settings: { THRUM_MQTT_URL: mosquitto.url } };
  },
};

async function startPlant({ expect, onTestFinished }, codes) {
  const clock = createFakeClock();
  const thrum = await startThrum(ON_MOSQUITTO, { settings: clock.environment });
  onTestFinished(() => thrum.stop().then(clock.remove));
  const [api, gateway] = [await thrum.signIn(), await thrum.connectGateway()];
  const send = (levels) =>
    Promise.all(Object.entries(levels).map(([code, rms]) => gateway.publish(code, { rms })));
  const readings = async (code) =>
    (
      await api
        .get(`/api/v2/sensors/${code}/readings?data_index=101&from=0&to=${clock.now() + 60_000}`)
        .catch(() => ({ readings: [] }))
    ).readings;
  const latest = async (node_code) =>
    (await api.post('/api/v2/Assets/latest_data', { node_code, data_index: 101 }))[0];

  // Thrum learns each sensor's interval from six readings.
  for (let second = 0; second < 6; second++)
    await Promise.all([send(Object.fromEntries(codes.map((code) => [code, 2]))), sleep(1000)]);
  await expect.poll(() => readings(codes.at(-1))).toHaveLength(6);
  return { clock, thrum, api, send, readings, latest };
}

const spanOf = (readings) => (readings.at(-1).time - readings[0].time) / 1000;

describe.runIf(needs('faketime', 'mosquitto'))(
  'a backlog of readings with no time',
  { concurrent: true },
  () => {
    // The larger backlog is more than the broker sends at once.
    for (const others of [0, 60]) {
      test(`is dated across the outage, raises its alarm and makes no sensor fresh, among ${others} other sensors`, async (context) => {
        const { expect } = context;
        const rest = Array.from({ length: others }, (_, n) => `OTHER-${n}`);
        const { clock, thrum, api, send, readings, latest } = await startPlant(context, [
          ...rest,
          'HOT',
          'DEAD',
        ]);
        await thrum.kill('SIGTERM');
        const stopped = clock.now();
        for (let second = 0; second < OUTAGE_S; second++) {
          const rms = second >= 10 && second < 100 ? 20 : 2;
          await send({
            ...Object.fromEntries(rest.map((code) => [code, 2])),
            HOT: rms,
            NEW: rms,
            ...(second < 30 && { DEAD: 2 }),
          });
        }
        clock.setOffset(OUTAGE_S * 1000);
        await thrum.start();
        await expect.poll(() => readings('NEW')).toHaveLength(OUTAGE_S);

        for (const code of ['HOT', 'NEW']) {
          const excursion = (await readings(code)).filter(({ value }) => value === 20);
          expect(excursion).toHaveLength(90);
          expect(spanOf(excursion)).toBeGreaterThan(75);
          expect(spanOf(excursion)).toBeLessThan((0.9 * (clock.now() - stopped)) / 1000);
          expect(excursion[0].time).toBeGreaterThan(stopped);
          const { alarms } = await api.get(`/api/v2/alarms?sensor=${code}`);
          expect(alarms).toMatchObject([{ kind: 'limit', severity: 'critical', active: true }]);
        }
        for (const code of ['HOT', 'NEW', 'DEAD']) expect((await latest(code)).fresh_until).toBe(0);
        expect((await latest('DEAD')).time).toBeLessThan(stopped + 45_000);

        const before = clock.now();
        await send({ HOT: 3 });
        await expect.poll(() => latest('HOT')).toMatchObject({ value: 3 });
        expect((await latest('HOT')).fresh_until).toBeGreaterThan(before + 9000);
      }, 120_000);
    }

    test('is also recognised as a backlog after Thrum has been frozen', async (context) => {
      const { expect } = context;
      const { thrum, send, readings } = await startPlant(context, ['S']);
      thrum.signal('SIGSTOP');
      for (let second = 0; second < 8; second++) await Promise.all([send({ S: 3 }), sleep(1000)]);
      thrum.signal('SIGCONT');
      await expect.poll(() => readings('S')).toHaveLength(14);
      expect(spanOf((await readings('S')).slice(6))).toBeGreaterThan(5);
    }, 120_000);
  },
);
