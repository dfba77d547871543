import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { pathOf, peopleOf } from '../accounts/people.fixture.ts';
import { newMachine } from '../plant/machine.fixture.ts';
import { inEachSetUp } from '../server.fixture.ts';

inEachSetUp(
  (thrum) => {
    const call = (...args) => thrum.admin.call(...args);
    const started = Date.now();
    const soon = () => Date.now() + 1000;
    const mailTo = (address) => thrum.smtp.received.filter(({ to }) => to.includes(address));

    async function linesOf(from, to, user = thrum.admin) {
      const { areas } = (await user.call('GET', `/api/v2/report?from=${from}&to=${to}`)).body;
      return areas.map(({ lines }) =>
        lines.map(({ section, alarm, alarms }) => `${section} ${alarm.sensor ?? alarm.gateway} ${alarms}`),
      );
    }
    async function act(sensor, action, body) {
      const [{ id }] = (await call('GET', `/api/v2/alarms?sensor=${sensor}`)).body.alarms;
      expect((await call('POST', `/api/v2/alarms/${id}/${action}`, body)).status).toBe(200);
    }

    it('lists each machine once in a section, by area, and carries over only what still holds', async () => {
      await call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0, off_delay_s: 0 });
      const { addSensor } = await newMachine(thrum.admin);
      for (const code of ['DE', 'NDE']) await addSensor(code);
      for (const sensor of ['DE', 'NDE', 'FIXED', 'SHELF', 'BACK'])
        await thrum.publish(`GW/${sensor}`, { rms: 6 });
      await thrum.publish('GW/DE', { rms: 12 });
      await act('FIXED', 'repair', { comment: 'New\nbearing' });
      for (const sensor of ['SHELF', 'BACK']) await act(sensor, 'shelve', { minutes: 60 });
      await act('BACK', 'unshelve', {});
      await thrum.publish('DEAD/CUT', { rms: 1 });
      await thrum.publish('DEAD/_status', 'offline');
      await expect
        .poll(async () => (await call('GET', '/api/v2/alarms?gateway=DEAD')).body.alarms, { timeout: 15_000 })
        .toHaveLength(1);

      const ours = (areas) => areas.map((lines) => lines.filter((line) => !/ (MARK|GW) /.test(line)).sort());
      expect(ours(await linesOf(started, soon()))).toEqual([
        ['new DE 2', 'worsened DE 1'],
        [
          'new BACK 1',
          'new FIXED 1',
          'new SHELF 1',
          'repaired FIXED 1',
          'shelved BACK 1',
          'shelved SHELF 1',
          'silent DEAD 1',
        ],
      ]);
      const standing = ['standing BACK 1', 'standing SHELF 1'];
      expect(ours(await linesOf(soon(), soon() + 1000))).toEqual([
        ['standing DE 2'],
        ['shelved SHELF 1', 'silent DEAD 1', ...standing],
      ]);
      expect(ours(await linesOf(soon() + 3_600_000, soon() + 7_200_000))).toEqual([
        ['standing DE 2'],
        ['silent DEAD 1', ...standing],
      ]);
      expect(await linesOf(started - 1000, started)).toEqual([]);
      expect(await linesOf(started, soon(), thrum.rival)).toEqual([]);
      for (const to of [started, started + 32 * 86_400_000])
        expect((await call('GET', `/api/v2/report?from=${started}&to=${to}`)).body.error.fields.to).toMatch(
          /31 days/,
        );
    });

    it('an earlier alarm is listed for each period at whose end it stood', async () => {
      async function after(rms) {
        if (rms) await thrum.publish('GW/OLD', { rms });
        await sleep(5);
        const time = Date.now();
        await sleep(5);
        return time;
      }
      const [raised, stood, cleared, recurred] = [
        await after(6),
        await after(),
        await after(1),
        await after(6),
      ];
      const ofOld = async (to) =>
        (await linesOf(raised, to)).flat().filter((line) => line.includes('standing OLD'));
      expect([await ofOld(stood), await ofOld(cleared), await ofOld(recurred)]).toEqual([
        ['standing OLD 1'],
        [],
        ['standing OLD 1'],
      ]);
    });

    it('an alarm from late readings is listed once, with the time of those readings', async () => {
      const [from, time] = [Date.now(), Date.now() - 3_600_000];
      await thrum.publish('GW/LATE', { rms: 6, time });
      async function late() {
        const { areas } = (await call('GET', `/api/v2/report?from=${from}&to=${soon()}`)).body;
        return areas.flatMap(({ lines }) => lines).filter(({ alarm }) => alarm.sensor === 'LATE');
      }
      expect(await late()).toMatchObject([{ section: 'standing', time }]);
      await thrum.publish('GW/LATE', { rms: 1 });
      expect(await late()).toMatchObject([{ section: 'new', time }]);
    });

    it('is mailed only to verified members, in their language, and not too often', async () => {
      const people = peopleOf(thrum);
      const reader = await people.admit(await people.register('reader', { language: 'ja' }), 'viewer');
      const mail = ({ user }) =>
        call('POST', '/api/v2/report/mail', { from: started, to: soon(), recipients: [user.uuid] });
      for (const person of [reader, thrum.rival])
        expect((await mail(person)).body.error.fields).toHaveProperty('recipients');

      await expect.poll(() => mailTo('reader@plant.example')).toHaveLength(1);
      await people.anyone('POST', pathOf(mailTo('reader@plant.example')[0].link), {});
      expect((await call('GET', '/api/v2/report/recipients')).body).toEqual({
        can_mail: true,
        recipients: [{ uuid: reader.user.uuid, name: 'reader' }],
      });
      expect((await mail(reader)).body).toEqual({ sent: 1, failed: [] });
      const { subject, text, html, link } = mailTo('reader@plant.example')[1];
      expect([subject.slice(0, 6), html, pathOf(link)]).toEqual([
        '設備レポート',
        false,
        '/app/company/plant/report',
      ]);
      expect(text).toMatch(/修理済み\n- FIXED · .+ · New bearing\n/);

      for (let more = 0; more < 4; more++) await mail(reader);
      expect((await mail(reader)).status).toBe(429);
    });
  },
  { mail: true },
);
