import { MINUTE_MS } from '@thrum/domain';
import { startWebhook } from '@thrum/testing';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { newMachine } from '../../plant/machine.fixture.ts';
import { openDatabase } from '../../platform/database/open-database.ts';
import { inEachSetUp } from '../../server.fixture.ts';

inEachSetUp(
  (thrum) => {
    const call = async (...args) => (await thrum.admin.call(...args)).body;
    const setDelays = (on_delay_s) => call('PUT', '/api/v2/alarm-settings', { on_delay_s, off_delay_s: 0 });
    const alarmOf = async (sensor) =>
      (await call('GET', `/api/v2/alarms?sensor=${sensor}&kind=limit`)).alarms[0];
    async function send(sensor, name, ...values) {
      for (const value of values) await thrum.publish(`GW/${sensor}`, { [name]: value });
      return alarmOf(sensor);
    }

    beforeAll(() => setDelays(0));

    it('an alarm has its worst and present values in the API, the CSV and a message, also after a restart', async () => {
      const hook = await startWebhook();
      onTestFinished(() => hook.stop());
      await send('HOT', 'temperature', 85.01, 97, 97.2, 97.3, 91);
      await thrum.restart();
      expect(await alarmOf('HOT')).toMatchObject({
        value: 85.01,
        limit: 85,
        worst: 97.3,
        latest: { value: 91 },
      });
      expect(String(await call('GET', '/api/v2/alarms.csv?sensor=HOT&kind=limit'))).toMatch(
        /,worst,latest,.*\r\n.*,85\.01,85,.*,97\.3,91,/,
      );
      expect(await send('HOT', 'temperature', 97.4, 97.5, 40)).toMatchObject({
        active: false,
        worst: 97.5,
        latest: null,
      });

      await call('POST', '/api/v2/notification-channels', {
        name: 'Crew',
        kind: 'json',
        url: hook.url,
        group_wait_s: 0,
      });
      await thrum.publish(
        'GW',
        [85.01, 98, 97].map((temperature, place) => ({
          sensor: 'TOLD',
          temperature,
          time: Date.now() - 30 + place * 10,
        })),
      );
      await expect
        .poll(() => hook.received.map(({ body }) => body).join())
        .toContain('TOLD – Temperature now 97 °C; reached 98 °C, over its limit of 85 °C');
    });

    it('the worst of an alarm under its minimum is its lowest', async () => {
      const { addSensor } = await newMachine(thrum.admin);
      await addSensor('LOW', {
        type: 'T2',
        unit: [{ name: 'pH' }],
        threshold: [{ name: 'ph', min: 2, max: 8 }],
      });
      expect(await send('LOW', 'ph', 1.99, 0.5, 1.5)).toMatchObject({
        limit: 2,
        worst: 0.5,
        latest: { value: 1.5 },
      });
    });

    it('a value that creeps costs neither a write nor a notice to the screens for each reading', async () => {
      const database = await openDatabase(thrum.config);
      onTestFinished(() => database.close());
      const { id } = await send('CREEP', 'temperature', 90);
      const { socket } = await thrum.screen({ token: thrum.admin.token });
      let notices = 0;
      socket.on('alarms', () => notices++);
      const stored = async () =>
        (await database.read.selectFrom('alarms').select('worst').where('id', '=', id).executeTakeFirst())
          .worst;
      const written = new Set();
      for (let step = 1; step <= 20; step++) {
        expect(await send('CREEP', 'temperature', 90 + step / 10)).toMatchObject({ worst: 90 + step / 10 });
        written.add(await stored());
      }
      expect(written.size).toBeLessThan(15);
      expect(notices).toBeLessThan(15);
    });

    it('an alarm from a backlog is dated by its readings, and counts a peak within the on delay', async () => {
      await setDelays(3);
      const start = Date.now() - 30 * MINUTE_MS;
      const rows = [2, 20, 10, 10, 10, 10, 2].map((rms, second) => ({
        sensor: 'LATE',
        rms,
        time: start + second * 1000,
      }));
      await thrum.publish('GW', rows);
      expect(await alarmOf('LATE')).toMatchObject({
        raised: start + 4000,
        changed: start + 4000,
        value: 10,
        worst: 20,
      });
    });
  },
  { settings: { THRUM_WEBHOOK_NETWORKS: '127.0.0.1' } },
);
