import { createFakeClock, needs } from '@thrum/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cheapenAdminPassword } from '../harness/cheap-password.ts';
import { ADMIN, startThrum } from '../harness/index.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

describe.runIf(needs('faketime'))("a step of the server's clock", () => {
  let clock, thrum;
  beforeAll(async () => {
    clock = createFakeClock();
    thrum = await startThrum(undefined, { settings: clock.environment });
    cheapenAdminPassword(thrum);
  });
  afterAll(async () => {
    await thrum?.stop();
    clock?.remove();
  });

  const post = (path, body = {}) =>
    fetch(new URL(path, thrum.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });

  it('that goes far ahead and back ends no session, link or invitation, and prolongs none', async () => {
    const [admin, idle] = [await thrum.signIn(ADMIN), await thrum.signIn(ADMIN)];
    const { uuid } = await admin.post('/api/v2/superadmin/users', {
      username: 'fitter',
      name: 'Fitter',
      email: 'fitter@plant.example',
      password: ADMIN.password,
    });
    const issue = async (name) => ({
      invitation: await admin.post('/api/v2/invitations', { email: `${name}@plant.example`, role: 'viewer' }),
      reset: await admin.post(`/api/v2/superadmin/users/${uuid}/reset-link`),
    });
    const before = await issue('before');

    clock.setOffset(730 * DAY_MS);
    const renewal = await post('/api/v1/auth/refresh', { refresh_token: idle.refresh_token });
    expect(renewal.status).toBe(200);
    await thrum.signIn(ADMIN);
    const during = await issue('during');

    clock.setOffset(0);
    expect((await admin.get('/api/v2/account')).username).toBe(ADMIN.username);
    for (const { invitation, reset } of [before, during]) {
      expect((await post('/api/v1/invitation', { token: invitation.link.split('/').at(-1) })).status).toBe(
        200,
      );
      expect((await post(`${reset.link}check`)).status).toBe(200);
      expect(invitation.expires).toBeLessThan(Date.now() + 7 * DAY_MS + MINUTE_MS);
      expect(reset.expires).toBeLessThan(Date.now() + DAY_MS + MINUTE_MS);
    }
  });

  it('neither lifts nor lengthens the wait after too many guesses', async () => {
    clock.setOffset(0);
    const guess = () => post('/api/v1/auth', { ...ADMIN, password: 'wrong' });
    for (let count = 0; count < 10; count += 1) await guess();
    for (const offsetMs of [-DAY_MS, DAY_MS]) {
      clock.setOffset(offsetMs);
      const { status, headers } = await guess();
      expect(status).toBe(429);
      expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(300);
    }
  });
});
