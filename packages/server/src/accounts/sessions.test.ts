import { DAY_MS, HOUR_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { createCompany, ensureFirstAdmin } from './companies.ts';
import { lapsedAmong } from './lapsed-viewers.ts';
import { capLifetimes } from './lifetimes.ts';
import { Sessions } from './sessions.ts';

onEachDatabase((open) => {
  async function signedIn() {
    const database = await open();
    const { id } = await createCompany(database.write, 'plant');
    const { generatedPassword } = await ensureFirstAdmin(database, id, {
      adminUser: 'Admin',
      adminPassword: undefined,
    });
    const clock = { now: 0 };
    const sessions = new Sessions(database, () => clock.now);
    return {
      database,
      clock,
      sessions,
      generatedPassword,
      ...(await sessions.signIn(' ADMIN ', generatedPassword)),
    };
  }

  test('neither password nor tokens are stored as they are', async () => {
    const { database, generatedPassword, token, refresh_token } = await signedIn();
    const rows = await Promise.all(
      ['users', 'sessions'].map((table) => database.read.selectFrom(table).selectAll().execute()),
    );
    expect(rows.flat()).toHaveLength(2);
    for (const secret of [generatedPassword, token, refresh_token])
      expect(JSON.stringify(rows)).not.toContain(secret);
  });

  test('a token lasts 12 hours, and a sign-in 30 days from its last refresh', async () => {
    const { database, clock, sessions, token, refresh_token } = await signedIn();
    const viewer = { ...(await sessions.authenticate(token)), companyId: null };
    const lapsed = () => lapsedAmong(database.read, [viewer], clock.now);
    clock.now = 12 * HOUR_MS;
    await expect(sessions.authenticate(token)).rejects.toMatchObject({ status: 401 });
    const renewed = await sessions.refresh(refresh_token);
    clock.now += 30 * DAY_MS - 1;
    expect(await lapsed()).toEqual([]);
    clock.now += 1;
    expect([await sessions.refresh(renewed.refresh_token), await lapsed()]).toEqual([null, [viewer]]);
  });

  test('tokens that were issued by a clock far ahead are cut to their usual life', async () => {
    const { database, clock, sessions, generatedPassword, token } = await signedIn();
    clock.now = 700 * DAY_MS;
    const ahead = await sessions.signIn('admin', generatedPassword);
    await capLifetimes(database.write, HOUR_MS);
    clock.now = 12 * HOUR_MS - 1;
    await Promise.all([token, ahead.token].map((one) => sessions.authenticate(one)));
    clock.now = 30 * DAY_MS + HOUR_MS;
    await expect(sessions.authenticate(ahead.token)).rejects.toMatchObject({ status: 401 });
    expect(await sessions.refresh(ahead.refresh_token)).toBeNull();
  });

  test('of two refreshes with one token, one succeeds', async () => {
    const { sessions, refresh_token } = await signedIn();
    const outcomes = await Promise.all([sessions.refresh(refresh_token), sessions.refresh(refresh_token)]);
    expect(outcomes.filter(Boolean)).toHaveLength(1);
  });
});
