import { setTimeout as sleep } from 'node:timers/promises';
import { needs, queryPostgres, startSmtp, startWebhook } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PLANT, startThrum } from '../harness/index.ts';

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

describe.runIf(needs(...PLANT.programs))('a database that is away', () => {
  it('is reported once, by one of two nodes, to the superadmins and to the channels on duty', async () => {
    const [hook, smtp] = [await startWebhook(), await startSmtp()];
    onTestFinished(() => Promise.all([hook.stop(), smtp.stop()]));
    const settings = { THRUM_WEBHOOK_NETWORKS: '127.0.0.1', THRUM_SMTP_URL: smtp.url };
    const thrum = await startThrum(PLANT, { settings });
    onTestFinished(thrum.stop);
    const api = await thrum.signIn();
    await queryPostgres(
      thrum.settings.THRUM_DATABASE_URL,
      "update users set email = 'it@plant.example', email_state = 'verified', language = 'ja'",
    );
    const add = (name, fields) =>
      api.post('/api/v2/notification-channels', {
        name,
        kind: 'json',
        url: `${hook.url}/${name}`,
        ...fields,
      });
    await add('crew', { min_severity: 'critical' });
    await add('off', { enabled: false });
    await add('manager', { escalate_minutes: 30 });
    await add('later', { shifts: [{ day: DAYS[(new Date().getUTCDay() + 2) % 7], time: '08:00 - 09:00' }] });
    await add('mail', {
      kind: 'email',
      url: undefined,
      recipients: ['crew@plant.example', 'it@plant.example'],
    });
    const second = await thrum.prepareNode();
    onTestFinished(second.stop);
    await second.start();

    hook.answer = { status: 500 };
    await thrum.services.postgres.halt();
    await expect.poll(() => hook.received, { timeout: 40_000 }).toHaveLength(1);
    hook.answer = { status: 200 };
    await expect.poll(() => hook.received).toHaveLength(2);
    await thrum.services.postgres.resume();
    for (const node of [thrum, second]) await expect.poll(node.readiness).toBe(200);
    await sleep(1500);

    expect(hook.received.map(({ path, status }) => `${path} ${status}`)).toEqual(['/crew 500', '/crew 200']);
    const [failed, taken] = hook.received.map(({ body }) => JSON.parse(body));
    expect(taken).toEqual(failed);
    expect(taken).toMatchObject({ severity: 'critical', title: expect.stringContaining('database') });
    expect(smtp.received.map(({ to, subject }) => `${to} ${subject}`).sort()).toEqual([
      expect.stringMatching(/^crew@plant.example \[Plant\] Critical: The database/),
      expect.stringMatching(/^it@plant.example \[Thrum\] 重大/),
    ]);
  }, 120_000);
});
