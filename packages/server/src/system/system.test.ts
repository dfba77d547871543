import { expect, it } from 'vitest';
import { inEachSetUp, PASSWORD } from '../server.fixture.ts';

const USERS = '/api/v2/superadmin/users';

inEachSetUp((thrum, real) => {
  const get = async (path, user = thrum.admin) => (await user.call('GET', path)).body;

  it('tells any user the version and the public address', async () => {
    expect(await get('/api/v2/about', thrum.rival)).toEqual({
      version: expect.stringMatching(/^\d+\.\d+\.\d+/),
      public_url: thrum.config.publicUrl,
    });
  });

  it('tells anyone whether readings get in', async () => {
    expect((await thrum.caller()('GET', '/api/v2/public/status')).body).toEqual({
      broker: true,
      storage: true,
    });
  });

  it('names each service by its host alone', async () => {
    const { mqttUrl, redisUrl, databaseUrl } = thrum.config;
    const service = (kind, url) => ({
      kind,
      host: url ? `127.0.0.1:${new URL(url).port}` : null,
      well: true,
    });
    await expect
      .poll(() => get('/api/v2/system/health'))
      .toMatchObject({
        broker: service(real ? 'outside' : 'embedded', mqttUrl),
        cache: service(real ? 'redis' : 'memory', redisUrl),
        database: service(real ? 'postgres' : 'sqlite', databaseUrl),
      });
  });

  it('counts what the whole installation holds and has received', async () => {
    await thrum.publish('GW/S1', { temperature: 50, rms: 2, peak: 3 }, 'other');
    // On an outside broker, publishing sends one more reading from a sensor of its own.
    const marks = real ? 1 : 0;
    const health = await get('/api/v2/system/health');
    expect(health).toMatchObject({
      companies: 2,
      users: 4,
      sensors: 1 + marks,
      messages: 1 + marks,
      readings: 3 + marks,
    });
    expect(health.database_bytes).toBeGreaterThan(50_000);
  });

  it("pages the installation's audit entries, and leaves a company's out", async () => {
    const names = Array.from({ length: 27 }, (_, index) => `Product ${index}`);
    for (const name of names)
      await thrum.admin.call('POST', '/api/v2/products', {
        name,
        category: 'A',
        price_usd: 1,
        price_idr: 1,
        price_jpy: 1,
      });
    await thrum.admin.call('POST', '/api/v2/gateway-credentials', { name: 'Of a company' });

    const first = await get('/api/v2/system/audit');
    const second = await get(`/api/v2/system/audit?before=${first.next}`);
    expect([...first.entries, ...second.entries].map(({ name }) => name)).toEqual(names.toReversed());
    expect(second.next).toBeNull();
  });

  it.each(['health', 'audit'])("keeps the %s from a company's admin", async (view) => {
    expect((await thrum.rival.call('GET', `/api/v2/system/${view}`)).status).toBe(403);
  });

  async function scrape() {
    const { body, headers } = await thrum.admin.call('GET', '/metrics');
    expect(headers.get('content-type')).toMatch(/^text\/plain; version=0\.0\.4/);
    const samples = String(body).matchAll(/^(?:thrum_)?(\w+) (\S+)$/gm);
    return Object.fromEntries(Array.from(samples, ([, name, value]) => [name, Number(value)]));
  }

  it('counts messages, readings, rejections, commits and screens for Prometheus', async () => {
    const before = await scrape();
    await thrum.screen({ token: thrum.admin.token });
    await thrum.publish('GW/METERED', { temperature: 50, rms: 1 });
    await thrum.publish('GW/METERED', 'not a reading');
    await expect.poll(scrape).toMatchObject({ queued_messages: 0 });
    const after = await scrape();
    // On Mosquitto, the fixture follows each message with one of its own.
    const marks = real ? 2 : 0;
    expect(after).toMatchObject({
      messages_total: before.messages_total + 2 + marks,
      readings_total: before.readings_total + 2 + marks,
      rejections_total: before.rejections_total + 1,
      screens: 1,
      broker_up: 1,
      storage_up: 1,
      cache_up: 1,
    });
    for (const name of ['commits_total', 'commit_seconds_total', 'process_cpu_seconds_total'])
      expect(after[name], name).toBeGreaterThan(before[name]);
  });

  it('gives the metrics only to a superadmin, or to a key that one made', async () => {
    const keyOf = async (user) =>
      (await user.call('POST', '/api/v2/api-keys', { name: 'Prometheus', role: 'viewer' })).body.token;
    const tokens = [undefined, thrum.rival.token, await keyOf(thrum.rival), await keyOf(thrum.admin)];
    const answers = await Promise.all(tokens.map((token) => thrum.caller(token)('GET', '/metrics')));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403, 200]);
  });

  it("does not take a deleted user's key for that of a superadmin who gets their username", async () => {
    const person = { username: 'rival', name: 'Rival', password: PASSWORD, superadmin: true };
    const key = await thrum.rival.call('POST', '/api/v2/api-keys', { name: 'Old', role: 'viewer' });
    const { users } = await get(USERS);
    const { uuid } = users.find(({ username }) => username === 'rival');
    expect((await thrum.admin.call('DELETE', `${USERS}/${uuid}`)).status).toBe(204);
    expect((await thrum.admin.call('POST', USERS, person)).status).toBe(201);

    expect((await thrum.caller(key.body.token)('GET', '/metrics')).status).toBe(403);
    expect((await thrum.caller(key.body.token)('GET', '/api/v2/plant')).status).toBe(200);
  });
});
