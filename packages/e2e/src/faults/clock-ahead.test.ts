import { setTimeout as sleep } from 'node:timers/promises';
import { createFakeClock, needs } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADMIN, EMBEDDED, startThrum } from '../harness/index.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

describe.runIf(needs('faketime'))('a clock that is two years ahead for a while', () => {
  it('erases no history and no sign-in, whether it jumps in a run or is wrong at a start', async () => {
    const clock = createFakeClock();
    onTestFinished(clock.remove);
    const thrum = await startThrum(EMBEDDED, { settings: clock.environment });
    onTestFinished(thrum.stop);
    const [api, gateway] = [await thrum.signIn(), await thrum.connectGateway()];
    const sent = [20 * DAY_MS, 5 * MINUTE_MS].map((age) => ({ time: Date.now() - age, value: 40 }));
    const send = (sensor) =>
      gateway.publishBatch(sent.map(({ time, value }) => ({ sensor, time, temperature: value })));
    const isFolded = async (user) => (await user.get('/api/v2/system/health')).journal_rows === 0;

    // Each start folds the journal and applies retention within seconds.
    async function restart(offsetMs) {
      await thrum.kill();
      clock.setOffset(offsetMs);
      await thrum.start();
      const user = await thrum.signIn(ADMIN);
      await expect.poll(() => isFolded(user)).toBe(true);
      return user;
    }
    await send('OLD');
    await restart(0);

    clock.setOffset(730 * DAY_MS);
    // A change of retention is applied within two seconds.
    const retention = { raw_days: 25, minute_days: 400, hour_days: null };
    await (await thrum.signIn(ADMIN)).request('PUT', '/api/v2/retention', retention);
    await sleep(3000);
    await send('NEW');
    await restart(730 * DAY_MS);
    await sleep(1000);

    clock.setOffset(0);
    const stored = await thrum.signIn(ADMIN);
    for (const sensor of ['OLD', 'NEW']) expect(await stored.readings(sensor, 100)).toEqual(sent);
    expect(await api.get('/api/v2/retention')).toEqual(retention);
  }, 120_000);
});
