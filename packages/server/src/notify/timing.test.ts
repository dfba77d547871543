import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, MINUTE_MS } from '@thrum/domain';
import { PAIRING_PATH, WALL_NAMESPACE } from '@thrum/protocol';
import { startWebhook } from '@thrum/testing';
import { afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { useMovableClocks } from '../clocks.fixture.ts';
import { inEachSetUp } from '../server.fixture.ts';

const PATH = '/api/v2/notification-channels';
const TWO_YEARS_MS = 730 * DAY_MS;
const clocks = useMovableClocks();
/** Two rounds give the notifier time to send anything that it should not. */
const twoRounds = () => sleep(1100);

inEachSetUp(
  (thrum, real) => {
    let hook;
    const call = async (...args) => (await thrum.admin.call(...args)).body;
    const add = (name, fields) =>
      call('POST', PATH, { name, kind: 'json', url: `${hook.url}/${name}`, group_wait_s: 0, ...fields });
    const outbox = async () => (await call('GET', '/api/v2/notifications')).deliveries;
    const act = ({ id }, action, body) => call('POST', `/api/v2/alarms/${id}/${action}`, body);
    const failedOnce = { state: 'pending', problem: expect.any(String) };
    async function raise(sensor, rms = 6) {
      await thrum.publish(`GW/${sensor}`, { rms });
      return (await call('GET', `/api/v2/alarms?sensor=${sensor}&kind=limit`)).alarms[0];
    }
    /** Sensors fall silent when time leaps, and those alarms are left out. */
    const messagesTo = (name) =>
      hook.received
        .filter(({ path, status }) => path === `/${name}` && status === 200)
        .flatMap(({ body }) => JSON.parse(body).alarms)
        .filter(({ kind }) => kind === 'limit')
        .map(({ sensor, reason }) => `${sensor} ${reason}`);
    /** This channel is notified at once, so once it has its message, every other channel's wait has started. */
    const expectCrewGets = (news) => expect.poll(() => messagesTo('crew')).toContain(news);

    beforeAll(() => call('PUT', '/api/v2/alarm-settings', { on_delay_s: 0, off_delay_s: 0 }));
    beforeEach(async () => {
      hook = await startWebhook();
      thrum.admin = await thrum.signIn('admin');
    });
    afterEach(async () => {
      clocks.step(0);
      thrum.smtp.behaviour = {};
      for (const { id } of (await call('GET', PATH)).channels) await call('DELETE', `${PATH}/${id}`);
      await hook.stop();
    });

    it('news that failed never arrives after newer news of its alarm, and its other alarms still arrive', async () => {
      hook.answer = { status: 500 };
      await add('crew');
      await thrum.publish('GW', [
        { sensor: 'WORSE', rms: 6 },
        { sensor: 'SAME', rms: 6 },
      ]);
      await expect.poll(outbox).toMatchObject([failedOnce]);
      // Later retries are further apart, which leaves time for the newer message to overtake.
      clocks.pass(5000);
      await expect.poll(() => hook.received.length).toBeGreaterThan(1);
      hook.answer = { status: 200 };
      await raise('WORSE', 10);
      await expectCrewGets('WORSE worsened');
      clocks.pass(10_000);
      await expectCrewGets('SAME raised');
      expect(messagesTo('crew').findLast((news) => news.startsWith('WORSE'))).toBe('WORSE worsened');
    });

    it.each(
      [
        ['in seconds', { status: 429, headers: { 'retry-after': '120' } }],
        [
          "as a date on the receiver's clock",
          {
            status: 503,
            headers: {
              date: 'Thu, 01 Jan 2026 00:00:00 GMT',
              'retry-after': 'Thu, 01 Jan 2026 00:02:00 GMT',
            },
          },
        ],
        ["in Telegram's body", { status: 429, body: '{"ok":false,"parameters":{"retry_after":120}}' }],
      ].slice(0, real ? 1 : 3),
    )('a wait that is asked for %s holds for every message to that address', async (_, answer) => {
      const sensor = (name) => `${name}-${answer.status}-${Number('body' in answer)}`;
      hook.answer = answer;
      await add('crew');
      await add('same address', { url: `${hook.url}/crew`, min_severity: 'critical' });
      await raise(sensor('FIRST'));
      await expect.poll(outbox).toMatchObject([failedOnce]);
      expect((await outbox())[0].next_attempt - Date.now()).toBeGreaterThan(MINUTE_MS);

      hook.answer = { status: 200 };
      await raise(sensor('SECOND'), 10);
      clocks.pass(MINUTE_MS);
      await twoRounds();
      expect(hook.received).toHaveLength(1);
      clocks.pass(MINUTE_MS);
      await expect
        .poll(() => messagesTo('crew').sort())
        .toEqual(['FIRST', 'SECOND', 'SECOND'].map((name) => `${sensor(name)} raised`));
    });

    it('escalation counts from when an alarm last needed an answer', async () => {
      await add('crew');
      await add('chief', { escalate_minutes: 5 });
      const [answered, shelved] = [await raise('ANSWERED'), await raise('SHELVED')];
      await raise('IGNORED');
      await expectCrewGets('IGNORED raised');
      await act(answered, 'acknowledge');
      await act(shelved, 'shelve', { minutes: 60 });
      clocks.pass(4 * MINUTE_MS);
      for (const sensor of ['ANSWERED', 'IGNORED']) await raise(sensor, 10);
      await expectCrewGets('IGNORED worsened');
      await act(shelved, 'unshelve');

      clocks.pass(2 * MINUTE_MS);
      await expect.poll(() => messagesTo('chief')).toContain('IGNORED escalated');
      expect(messagesTo('chief')).toEqual(['IGNORED escalated']);
      clocks.pass(4 * MINUTE_MS);
      await expect
        .poll(() => messagesTo('chief').sort())
        .toEqual(['ANSWERED escalated', 'IGNORED escalated', 'SHELVED escalated']);
    });

    it('an escalation that failed is dropped if its alarm was answered, even if it has worsened since', async () => {
      await add('crew');
      await add('chief', { escalate_minutes: 1 });
      const alarm = await raise('LATE');
      await expectCrewGets('LATE raised');
      hook.answer = { status: 429, headers: { 'retry-after': '30' } };
      clocks.pass(MINUTE_MS);
      const escalation = async () => (await outbox()).find(({ title }) => /Escalated/.test(title));
      await expect.poll(escalation).toMatchObject(failedOnce);
      await act(alarm, 'acknowledge');
      await raise('LATE', 10);
      hook.answer = { status: 200 };
      clocks.pass(30_000);
      await expect.poll(escalation).toMatchObject({ state: 'dropped' });
    });

    describe.skipIf(real)('when the wall clock is stepped', () => {
      it('back, no message waits longer for its group or its retry', async () => {
        hook.answer = { status: 500 };
        await add('crew', { group_wait_s: 1 });
        await raise('RETRIED');
        await expect.poll(outbox).toMatchObject([failedOnce]);
        await raise('GATHERED');
        clocks.step(-10 * MINUTE_MS);
        hook.answer = { status: 200 };
        clocks.pass(5000);
        await expect.poll(() => messagesTo('crew').sort()).toEqual(['GATHERED raised', 'RETRIED raised']);
      });

      it('far ahead, nothing expires, escalates, repeats or is left stuck, also across restarts', async () => {
        await add('crew', { remind_minutes: 30 });
        await add('chief', { escalate_minutes: 30 });
        await add('nagged', { remind_minutes: 1 });
        await act(await raise('QUIET'), 'shelve', { minutes: 60 });
        await raise('BEFORE');
        await expectCrewGets('BEFORE raised');
        await expect.poll(() => messagesTo('nagged')).toContain('BEFORE raised');
        hook.answer = { status: 500 };
        await raise('WAITING');
        await expect.poll(async () => (await outbox()).slice(0, 2)).toMatchObject([failedOnce, failedOnce]);

        clocks.step(TWO_YEARS_MS);
        await thrum.restart();
        await thrum.publish('GW/DURING', { rms: 6 });
        clocks.pass(70_000);
        await expect.poll(() => hook.received.some(({ body }) => body.includes('DURING'))).toBe(true);
        await twoRounds();
        clocks.step(0);
        await thrum.restart();
        hook.answer = { status: 200 };
        clocks.pass(30_000);

        await expectCrewGets('WAITING raised');
        await expectCrewGets('DURING raised');
        expect(messagesTo('crew').filter((news) => !news.endsWith('raised'))).toEqual([]);
        expect(messagesTo('chief')).toEqual([]);
        const nagged = hook.received.filter(({ path }) => path === '/nagged');
        expect(nagged.filter(({ body }) => /Still unacknowledged[^"]*QUIET/.test(body))).toEqual([]);
        thrum.admin = await thrum.signIn('admin');
        for (const { created } of await outbox()) expect(created).toBeLessThanOrEqual(Date.now());
      });

      it('far ahead, an alarm that comes back is not notified again, and what was dated then is dated again', async () => {
        await add('crew');
        const { id } = await raise('FLAPS');
        await raise('FLAPS', 1);
        await expectCrewGets('FLAPS raised');

        clocks.step(TWO_YEARS_MS);
        thrum.admin = await thrum.signIn('admin');
        expect(await raise('FLAPS')).toMatchObject({ id, active: true });
        await act(await raise('AHEAD'), 'shelve', { minutes: 10 });
        clocks.step(0);
        thrum.admin = await thrum.signIn('admin');

        const ahead = async () => (await call('GET', '/api/v2/alarms?sensor=AHEAD&kind=limit')).alarms[0];
        await expect.poll(async () => Math.abs((await ahead()).raised - Date.now())).toBeLessThan(MINUTE_MS);
        expect(await ahead()).toMatchObject({ state: 'shelved' });
        clocks.pass(10 * MINUTE_MS);
        expect(await ahead()).toMatchObject({ state: 'unacknowledged' });
        expect(messagesTo('crew').filter((news) => news.startsWith('FLAPS'))).toEqual(['FLAPS raised']);
      });

      it('a pairing code and the mark that a display is online last as long as ever', async () => {
        const { code } = (await thrum.caller()('POST', PAIRING_PATH, {})).body;
        const { id, url } = await call('POST', '/api/v2/displays', { name: 'Hall' });
        await thrum.screen(
          { token: new URL(url).hash.slice(1) },
          { url: thrum.config.publicUrl + WALL_NAMESPACE },
        );
        const display = async () =>
          (await call('GET', '/api/v2/displays')).displays.find((one) => one.id === id);
        await expect.poll(display).toMatchObject({ online: true });
        clocks.step(10 * MINUTE_MS);
        expect(await display()).toMatchObject({ online: true });
        expect(
          (await thrum.admin.call('POST', '/api/v2/displays', { name: 'TV', pairing_code: code })).status,
        ).toBe(201);
      });
    });

    describe.skipIf(real)('a mail server', () => {
      const addMail = (recipients = ['crew@plant.example']) =>
        add('mail', { kind: 'email', url: undefined, recipients });
      const mailsOf = (sensor) => thrum.smtp.received.filter(({ subject }) => subject.includes(sensor));

      it('that refuses to relay is tried again', async () => {
        thrum.smtp.behaviour = { refusal: { code: 554, text: '5.7.1 Relay access denied' } };
        await addMail();
        await raise('RELAYED');
        await expect
          .poll(outbox)
          .toMatchObject([{ state: 'pending', problem: expect.stringContaining('554 5.7.1') }]);
        thrum.smtp.behaviour = {};
        clocks.pass(5000);
        await expect.poll(() => mailsOf('RELAYED')).toHaveLength(1);
      });

      it('that takes 9 s to accept a mail gets it once, and the next recipient does not wait for that', async () => {
        thrum.smtp.behaviour = { delayMs: 9000 };
        await addMail(['crew@plant.example', 'lead@plant.example']);
        await raise('SLOW');
        const deliveries = async () => (await outbox()).filter(({ title }) => title.includes('SLOW'));
        await expect.poll(() => mailsOf('SLOW')).toHaveLength(2);
        expect(await deliveries()).toMatchObject(Array(2).fill({ state: 'pending' }));
        await expect
          .poll(deliveries, { timeout: 40_000 })
          .toMatchObject(Array(2).fill({ state: 'sent', attempts: 1 }));
        expect(mailsOf('SLOW')).toHaveLength(2);
      });
    });
  },
  { mail: true, settings: { THRUM_WEBHOOK_NETWORKS: '127.0.0.1' } },
);
