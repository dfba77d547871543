import { needs, startSmtp, startWebhook } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { EMBEDDED, runThrum } from '../harness/index.ts';
import { openSignedIn, useProduct } from './screen.ts';

/** The simulator's first sensor is healthy at about this RMS, so its noise crosses it again and again. */
const LIMIT = 2.03;

describe.runIf(needs('chromium'))('a value that wavers around its limit', () => {
  let smtp, hook, watchdog;
  beforeAll(
    async () =>
      void ([smtp, hook, watchdog] = await Promise.all([startSmtp(), startWebhook(), startWebhook()])),
  );
  afterAll(() => Promise.all([smtp.stop(), hook.stop(), watchdog.stop()]));
  const product = useProduct(EMBEDDED, () => ({
    THRUM_SMTP_URL: smtp.url,
    THRUM_WEBHOOK_NETWORKS: '127.0.0.1',
    THRUM_HEARTBEAT_URL: watchdog.url,
  }));

  it('makes one alarm, one mail and one webhook message, with a SIGKILL in between', async () => {
    const { thrum } = product;
    const api = await thrum.signIn();
    const outbox = async () => (await api.get('/api/v2/notifications')).deliveries;
    const limitAlarms = async () => (await api.get('/api/v2/alarms?kind=limit')).alarms;
    await api.request('PUT', '/api/v2/thresholds/company', {
      rms: { maxGood: 1, maxSat: LIMIT, maxUnsat: 9 },
    });
    // With no on delay or off delay, the alarm clears and comes back too.
    await api.request('PUT', '/api/v2/alarm-settings', {
      on_delay_s: 0,
      off_delay_s: 0,
      dead_band_percent: 0,
    });
    await api.post('/api/v2/notification-channels', {
      name: 'Crew',
      kind: 'email',
      recipients: ['crew@plant.example'],
    });

    const page = await openSignedIn(product, '/app/setting/notifications');
    await page.getByRole('button', { name: 'Add channel' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Name', { exact: true }).fill('Planner');
    await dialog.getByLabel('Send by').selectOption('json');
    await dialog.getByLabel('Webhook address').fill(`${hook.url}/hush`);
    await dialog.getByRole('button', { name: 'Add channel' }).click();
    await dialog.getByText(/^whsec_/).waitFor();
    await dialog.getByRole('button', { name: 'Done' }).click();

    hook.answer = { status: 503 };
    const simulator = runThrum([
      'simulate',
      '--broker',
      await thrum.gatewayUrl(),
      '--size',
      '1',
      '--interval',
      '200',
    ]);
    onTestFinished(() => simulator.stop('SIGKILL'));
    await expect.poll(outbox).toMatchObject([{ problem: 'It answered HTTP 503.' }, { state: 'sent' }]);
    expect(thrum.output()).not.toContain('hush');
    await thrum.kill('SIGKILL');
    const killed = Date.now();
    hook.answer = { status: 200 };
    await thrum.start();

    // The value keeps wavering for longer than a second notification would have waited.
    await expect
      .poll(async () => {
        const since = (await api.readings('P101-DE', 101)).filter(({ time }) => time > killed);
        const crossings = since.filter(
          ({ value }, place) => value > LIMIT && since[place - 1]?.value <= LIMIT,
        );
        return crossings.length >= 3 && Date.now() - crossings[2].time > 4000;
      })
      .toBe(true);
    await expect.poll(outbox).toMatchObject([{ state: 'sent' }, { state: 'sent' }]);

    const [alarm, ...others] = await limitAlarms();
    expect(others).toEqual([]);
    const link = `${thrum.url}/app/incidents/${alarm.id}`;
    const [toHook, toMail] = await outbox();
    expect(smtp.received).toMatchObject([{ link, messageId: `<${toMail.id}@localhost>` }]);
    const taken = hook.received.filter(({ status }) => status === 200).map(({ body }) => JSON.parse(body));
    expect(taken).toMatchObject([{ url: link, alarms: [{ sensor: 'P101-DE', data_index: 101 }] }]);
    expect(new Set(hook.received.map(({ headers }) => headers['webhook-id']))).toEqual(new Set([toHook.id]));
    expect(watchdog.received.length).toBeGreaterThanOrEqual(2);

    await expect.poll(() => page.locator('[data-delivery=sent]').count()).toBe(2);
    await page.goto('/app/incidents');
    await expect
      .poll(() =>
        page.locator('main [data-alarm]').evaluateAll((rows) => rows.map((row) => row.dataset.alarm)),
      )
      .toEqual([String(alarm.id)]);
    await page.goto(link);
    await page.locator(`main [data-alarm="${alarm.id}"]`).waitFor();
  });
});
