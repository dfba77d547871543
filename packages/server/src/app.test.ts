import { describe, expect, test } from 'vitest';
import { inEachSetUp, PASSWORD } from './server.fixture.ts';

const refusal = (status, code) => ({ status, body: { error: { code, message: expect.any(String) } } });

inEachSetUp((thrum) => {
  const anyone = (...call) => thrum.caller()(...call);

  describe('signing in', () => {
    test('gives the user and their companies', () => {
      expect(thrum.admin.user).toMatchObject({
        username: 'admin',
        superadmin: true,
        companies: [{ key: 'plant', role: 'admin' }],
      });
    });

    test('answers a wrong password and an unknown user alike', async () => {
      const wrong = await anyone('POST', '/api/v1/auth', { username: 'admin', password: 'wrong' });
      expect(wrong).toMatchObject(refusal(401, 'wrong_credentials'));
      expect(await anyone('POST', '/api/v1/auth', { username: "' or 1=1 --", password: PASSWORD })).toEqual(
        wrong,
      );
    });

    test('is refused after ten failures', async () => {
      // With no proxy set as trusted, the address that a client claims counts for nothing.
      const guess = async (_, turn) =>
        (
          await anyone(
            'POST',
            '/api/v1/auth',
            { username: 'guessed', password: 'x' },
            { 'x-forwarded-for': `192.0.2.${turn}` },
          )
        ).status;
      expect((await Promise.all(Array.from({ length: 12 }, guess))).sort()).toEqual([
        ...Array(10).fill(401),
        429,
        429,
      ]);
    });

    test('a refresh spends the old pair, and signing out revokes the new one and closes its socket', async () => {
      const old = await thrum.signIn('viewer');
      const { socket } = await thrum.screen({ token: old.token });
      const { body: renewed } = await anyone('POST', '/api/v1/auth/refresh', {
        refresh_token: old.refresh_token,
      });
      const statuses = async ({ token }) => (await thrum.caller(token)('POST', '/api/v2/Assets')).status;
      expect([await statuses(old), await statuses(renewed), socket.connected]).toEqual([401, 200, true]);
      expect(
        (await anyone('POST', '/api/v1/auth/refresh', { refresh_token: old.refresh_token })).status,
      ).toBe(401);

      expect(
        (await anyone('POST', '/api/v1/auth/logout', { refresh_token: renewed.refresh_token })).status,
      ).toBe(204);
      expect(await statuses(renewed)).toBe(401);
      await expect.poll(() => socket.connected).toBe(false);
    });
  });

  describe('the API', () => {
    test.each([
      ['POST', '/api/v1/auth', { username: 'a\0', password: 'x' }, 'username'],
      ['POST', '/api/v2/Assets/latest_data', { data_index: 100 }, 'node_code'],
      ['GET', '/api/v2/sensors/S/readings?data_index=100&limit=100001', undefined, 'limit'],
      ['GET', '/api/v2/sensors/S/trend?data_index=100&from=&to=5', undefined, 'from'],
      ['GET', '/api/v2/sensors/S/trend?data_index=100&from=6&to=5', undefined, 'to'],
      ['GET', '/api/v2/sensors/%00/readings?data_index=100', undefined, 'code'],
      ['POST', '/api/v2/gateway-credentials', { name: 'x', gateway: 'a/b' }, 'gateway'],
    ])('names the field at fault in %s %s', async (method, path, body, field) => {
      const answer = await thrum.admin.call(method, path, body);
      expect(answer).toMatchObject(refusal(400, 'invalid_input'));
      expect(Object.keys(answer.body.error.fields)).toEqual([field]);
    });

    test('gives broken JSON and unknown routes the same error shape', async () => {
      expect(await anyone('POST', '/api/v1/auth', '{"username":')).toMatchObject(
        refusal(400, 'invalid_input'),
      );
      expect(await thrum.admin.call('GET', '/api/v2/nothing')).toMatchObject(refusal(404, 'not_found'));
    });

    test('lets no viewer make a gateway credential', async () => {
      const viewer = await thrum.signIn('viewer');
      expect(await viewer.call('POST', '/api/v2/gateway-credentials', { name: 'x' })).toMatchObject(
        refusal(403, 'forbidden'),
      );
    });
  });

  describe('companies', () => {
    test("another company's records are a 404, and its token grants nothing", async () => {
      await thrum.publish('SECRET-GW/SECRET', { 100: 1 });
      const { node_id } = (await thrum.nodes()).find((node) => node.node_code === 'SECRET');
      const [{ token }] = (await thrum.admin.call('GET', '/data/api/v1/companies')).body.data;
      for (const call of [
        ['POST', '/api/v2/Assets/latest_data', { node_code: 'SECRET', data_index: 100 }],
        ['POST', '/api/v2/Assets/latest_data', { node_id, data_index: 100 }],
        ['GET', '/api/v2/sensors/SECRET/readings?data_index=100'],
        ['GET', '/api/v2/sensors/SECRET/trend?data_index=100&from=0&to=1'],
        ['PATCH', '/api/v2/gateways/SECRET-GW', { use_arrival_time: true }],
        ['POST', '/api/v2/Assets', undefined, { 'x-company-key': 'plant' }],
      ]) {
        expect(await thrum.rival.call(...call)).toMatchObject(refusal(404, 'not_found'));
      }
      expect(JSON.stringify(await thrum.nodes(thrum.rival))).not.toContain('SECRET');
      expect((await thrum.rival.call('GET', `/data/api/v1/companies?key=plant&token=${token}`)).body).toEqual(
        { status: 'success', data: [] },
      );
    });

    test('the key and token that a browser stores find their company', async () => {
      const { body } = await thrum.admin.call(
        'GET',
        `/data/api/v1/companies?key=plant&token=${thrum.admin.token}`,
      );
      expect(body.data).toMatchObject([{ key: 'plant' }]);
    });

    test('a member of two picks one, and one code means a different sensor in each', async () => {
      await thrum.publish('GW/TWIN', { 100: 1 });
      await thrum.publish('GW/TWIN', { 100: 2 }, 'other');
      const both = await thrum.signIn('both');
      const ask = (headers) =>
        both.call('POST', '/api/v2/Assets/latest_data', { node_code: 'TWIN', data_index: 100 }, headers);
      expect(await ask()).toMatchObject(refusal(400, 'company_required'));
      expect((await ask({ 'x-company-key': 'plant' })).body).toMatchObject([{ value: 1 }]);
      expect((await ask({ 'x-company-key': 'other' })).body).toMatchObject([{ value: 2 }]);
    });
  });

  describe('a screen', () => {
    const valuesOf = (screen, code) =>
      screen
        .samples()
        .filter(({ sensor }) => sensor === code)
        .map(({ values }) => values[100]);

    test('is refused without a token, or for a company that is not its own', async () => {
      await expect(thrum.screen({})).rejects.toMatchObject({ data: { code: 'unauthorized' } });
      await expect(thrum.screen({ token: thrum.rival.token, company: 'plant' })).rejects.toMatchObject({
        data: { code: 'not_found' },
      });
    });

    test.each(['websocket', 'polling'])(
      'gets a snapshot, then changes, then heartbeats, by %s',
      async (transport) => {
        await thrum.publish(`GW/${transport}`, { 100: 1, 101: 2 });
        const screen = await thrum.screen({ token: thrum.admin.token }, { transports: [transport] });
        expect(await screen.subscribe({ sensors: [transport] })).toEqual({ ok: true });
        await expect
          .poll(() => screen.frames[0])
          .toMatchObject({ snapshot: true, samples: [{ sensor: transport, values: { 100: 1, 101: 2 } }] });
        expect(screen.samples()[0].fresh_until - screen.samples()[0].time).toBe(10_000);

        await thrum.publish('GW/UNWANTED', { 100: 9 });
        await thrum.publish(`GW/${transport}/100`, '3');
        await expect
          .poll(() =>
            screen
              .samples()
              .slice(1)
              .map(({ values }) => values),
          )
          .toEqual([{ 100: 3 }]);
        await expect
          .poll(() => screen.frames.at(-1))
          .toEqual({ snapshot: false, now: expect.any(Number), samples: [] });
      },
    );

    test('gets the event for a new sensor in its own company only, however it subscribed', async () => {
      const watching = async (user, subscription) => {
        const screen = await thrum.screen({ token: user.token });
        await screen.subscribe(subscription);
        const events = [];
        screen.socket.on('assets', () => events.push(true));
        return { ...screen, events };
      };
      const ways = [{ all: true }, { area: 'unassigned' }, { sensors: ['BORN'] }];
      const own = await Promise.all(ways.map((way) => watching(thrum.admin, way)));
      const foreign = await Promise.all(ways.map((way) => watching(thrum.rival, way)));
      await thrum.publish('GW/BORN', { 100: 7 });
      await expect
        .poll(() => own.map((screen) => [valuesOf(screen, 'BORN'), screen.events.length > 0]))
        .toEqual(Array(3).fill([[7], true]));
      await thrum.publish('GW/BORN', { 100: 8 }, 'other');
      await expect.poll(() => foreign.map((screen) => valuesOf(screen, 'BORN'))).toEqual([[8], [8], [8]]);
    });

    test('has its subscription replaced by a good one and kept after a bad one', async () => {
      const screen = await thrum.screen({ token: thrum.admin.token });
      await screen.subscribe({ sensors: ['FIRST'] });
      await screen.subscribe({ sensors: ['SECOND'] });
      for (const bad of [null, { all: false }, { area: 'nowhere' }])
        expect(await screen.subscribe(bad)).toHaveProperty('error.message');
      for (const code of ['FIRST', 'SECOND']) await thrum.publish(`GW/${code}`, { 100: 1 });
      await expect.poll(() => screen.samples().map(({ sensor }) => sensor)).toEqual(['SECOND']);
    });

    test('gets backfill as an event, and not as a value', async () => {
      await thrum.publish('GW/FILLED', { 100: 1 });
      const screen = await thrum.screen({ token: thrum.admin.token });
      await screen.subscribe({ sensors: ['FILLED'] });
      await thrum.publish('GW/FILLED', { time: Date.now() - 5000, 100: 2 });
      await expect.poll(() => screen.frames.flatMap((frame) => frame.revised ?? [])).toEqual(['FILLED']);
      expect(valuesOf(screen, 'FILLED')).toEqual([1]);
    });
  });
});
