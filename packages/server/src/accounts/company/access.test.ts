import { once } from 'node:events';
import { request } from 'node:http';
import { ACCOUNT_NAMESPACE, ROLES } from '@thrum/protocol';
import { freePort } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../main.ts';
import { inEachSetUp, PASSWORD } from '../../server.fixture.ts';
import { nextEvent, outcome, pathOf, peopleOf } from '../people.fixture.ts';

const REQUESTS = '/api/v2/account/join-requests';
const USERS = '/api/v2/superadmin/users';

inEachSetUp((thrum, real) => {
  const { anyone, register, member, admit, signIn, account, plantFor, expire } = peopleOf(thrum);
  const asAdmin = (...call) => thrum.admin.call(...call);
  const roster = async () => (await asAdmin('GET', '/api/v2/members')).body;
  const audited = async (limit) => (await asAdmin('GET', `/api/v2/audit?limit=${limit}`)).body.entries;
  const reset = async ({ link }) =>
    outcome(await anyone('POST', pathOf(link), { password: 'a new password' }));

  async function invite(email, admin = thrum.admin) {
    const { body } = await admin.call('POST', '/api/v2/invitations', { email, role: 'engineer' });
    return { uuid: body.uuid, token: body.link.split('/').at(-1) };
  }
  const offer = async ({ token }) => outcome(await anyone('POST', '/api/v1/invitation', { token }));

  describe('a company key', () => {
    it('grants nothing until an admin of that company admits the user, whose screen is updated at once', async () => {
      const ayu = await register('ayu');
      const waiting = await thrum.screen(
        { token: ayu.token },
        { url: thrum.config.publicUrl + ACCOUNT_NAMESPACE },
      );
      await ayu.call('POST', REQUESTS, { key: ' Plant ' });
      const { body } = await ayu.call('POST', REQUESTS, { key: 'no-such-company' });
      expect(body).toMatchObject({ companies: [], join_requests: ['plant', 'no-such-company'] });
      expect(await plantFor(ayu)).toBe('no_company');
      expect((await roster()).requests).toMatchObject([{ username: 'ayu', email_state: 'unverified' }]);

      const path = `/api/v2/join-requests/${ayu.user.uuid}/admit`;
      expect(outcome(await thrum.rival.call('POST', path, { role: 'admin' }))).toBe('not_found');
      expect(outcome(await asAdmin('POST', path, { role: 'superadmin' }))).toBe('invalid_input');
      await Promise.all([nextEvent(waiting, 'account'), asAdmin('POST', path, { role: 'operator' })]);
      expect([await plantFor(ayu), (await roster()).requests]).toEqual([200, []]);
      expect(await audited(1)).toMatchObject([
        { actor: 'admin', verb: 'admit', name: 'ayu', changes: { role: { to: 'operator' } } },
      ]);
    });

    it('can be declined or withdrawn', async () => {
      const bayu = await register('bayu');
      for (const key of ['plant', 'other']) await bayu.call('POST', REQUESTS, { key });
      await asAdmin('DELETE', `/api/v2/join-requests/${bayu.user.uuid}`);
      expect((await account(bayu)).join_requests).toEqual(['other']);
      expect((await bayu.call('DELETE', `${REQUESTS}?key=other`)).body.join_requests).toEqual([]);
    });
  });

  describe('a member', () => {
    it('has a new role at once, and on removal loses only that company and its sockets', async () => {
      const chie = await admit(await member('chie', 'viewer'), 'viewer', thrum.rival);
      const inPlant = { 'x-company-key': 'plant' };
      const makeArea = async () =>
        (await chie.call('POST', '/data/api/v1/areas/', { name: 'A' }, inPlant)).status;
      expect(await makeArea()).toBe(403);
      await asAdmin('PATCH', chie.path, { role: 'engineer' });
      expect(await makeArea()).toBe(201);

      const plant = await thrum.screen({ token: chie.token, company: 'plant' });
      const other = await thrum.screen({ token: chie.token, company: 'other' });
      await Promise.all([nextEvent(plant, 'disconnect'), asAdmin('DELETE', chie.path)]);
      expect([await makeArea(), await other.subscribe({ all: true })]).toEqual([404, { ok: true }]);
      expect(await audited(1)).toMatchObject([{ verb: 'delete', kind: 'member', name: 'chie' }]);
    });

    it('may do what their role and the lower ones may, and watches in any role', async () => {
      const lani = await member('lani', 'viewer');
      const calls = [
        ['GET', '/api/v2/plant'],
        ['GET', '/api/v2/gateway-credentials'],
        ['GET', '/api/v2/members'],
        ['GET', USERS],
      ];
      const may = {};
      for (const role of ROLES) {
        await asAdmin('PATCH', lani.path, { role });
        may[role] = await Promise.all(calls.map(async (call) => (await lani.call(...call)).status));
        expect(await (await thrum.screen({ token: lani.token })).subscribe({ all: true })).toEqual({
          ok: true,
        });
      }
      expect(may).toEqual({
        viewer: [200, 403, 403, 403],
        operator: [200, 403, 403, 403],
        engineer: [200, 200, 403, 403],
        admin: [200, 200, 200, 403],
      });
    });

    it('cannot finish a request that they began before their removal', async () => {
      const maya = await member('maya', 'admin');
      const slow = request(`${thrum.config.publicUrl}/api/v2/api-keys`, {
        method: 'POST',
        agent: false,
        headers: {
          authorization: `Bearer ${maya.token}`,
          'content-type': 'application/json',
          expect: '100-continue',
        },
      });
      const answered = once(slow, 'response');
      await once(slow, 'continue');
      expect(await plantFor(maya)).toBe(200);
      await asAdmin('DELETE', maya.path);
      slow.end(JSON.stringify({ name: 'Late', role: 'admin' }));
      expect((await answered)[0].resume().statusCode).toBe(403);
    });

    it("who is a company's last admin is neither demoted, removed nor deleted", async () => {
      const { uuid } = thrum.rival.user;
      const { members } = (await thrum.rival.call('GET', '/api/v2/members')).body;
      const both = members.find(({ username }) => username === 'both');
      // A disabled admin does not count as another admin.
      await asAdmin('PATCH', `${USERS}/${both.uuid}`, { disabled: true });
      const refusals = [
        await thrum.rival.call('PATCH', `/api/v2/members/${uuid}`, { role: 'engineer' }),
        await thrum.rival.call('DELETE', `/api/v2/members/${uuid}`),
        await asAdmin('DELETE', `${USERS}/${uuid}`),
      ];
      expect(refusals.map(outcome)).toEqual(Array(3).fill('last_admin'));
      expect((await account(thrum.rival)).companies).toMatchObject([{ role: 'admin' }]);
    });

    it("shows a new name on the admin's open screen", async () => {
      const [nao, screen] = [await member('nao', 'viewer'), await thrum.screen({ token: thrum.admin.token })];
      await Promise.all([nextEvent(screen, 'members'), nao.call('PUT', '/api/v2/account', { name: '直' })]);
      expect((await roster()).members).toContainEqual(expect.objectContaining({ name: '直' }));
    });

    it.runIf(real)('gets the event and is disconnected on another node', async () => {
      const port = await freePort();
      const node = await startServer({ ...thrum.config, port });
      onTestFinished(() => node.stop());
      const dian = await member('dian', 'viewer');
      const far = await thrum.screen({ token: dian.token }, { url: `http://127.0.0.1:${port}` });
      // The sweep only disconnects, so the `account` event can only have come through Redis.
      await Promise.all([
        nextEvent(far, 'account'),
        nextEvent(far, 'disconnect'),
        asAdmin('DELETE', dian.path),
      ]);
      expect(far.socket.connected).toBe(false);
    });
  });

  describe('a reset link that an admin copies', () => {
    const ask = ({ user }, admin = thrum.admin) =>
      admin.call('POST', `/api/v2/members/${user.uuid}/reset-link`);
    const setFlags = ({ user }, flags) => asAdmin('PATCH', `${USERS}/${user.uuid}`, flags);

    it('works once for a member of that company alone, and is audited', async () => {
      const fajar = await member('fajar', 'viewer');
      expect(outcome(await ask(fajar, thrum.rival))).toBe('not_found');
      expect(outcome(await ask(thrum.admin))).toBe('own_password');
      const { body } = await ask(fajar);
      expect(await audited(1)).toMatchObject([{ actor: 'admin', kind: 'password', name: 'fajar' }]);
      expect([await reset(body), await reset(body)]).toEqual([200, 'invalid_link']);
      expect(await signIn('fajar', 'a new password')).toBe(200);
    });

    it.each([
      ['joins another company', 'emi', (user) => admit(user, 'viewer', thrum.rival), 'beyond_company'],
      ['asks to join one', 'oki', (user) => user.call('POST', REQUESTS, { key: 'other' }), 'beyond_company'],
      ['becomes a superadmin', 'putri', (user) => setFlags(user, { superadmin: true }), 'beyond_company'],
      ['is disabled', 'rina', (user) => setFlags(user, { disabled: true }), 'user_disabled'],
    ])('stops working, and no new one is issued, when the member %s', async (_, name, befall, refusal) => {
      const user = await member(name, 'viewer');
      onTestFinished(() => setFlags(user, { superadmin: false }));
      const { body: early } = await ask(user);
      await befall(user);
      expect([await reset(early), outcome(await ask(user))]).toEqual(['invalid_link', refusal]);
    });

    it('stops working when its issuer is no longer an admin', async () => {
      const [sari, taro] = [await member('sari', 'admin'), await member('taro', 'viewer')];
      const { body } = await ask(taro, sari);
      await asAdmin('DELETE', sari.path);
      expect(await reset(body)).toBe('invalid_link');
    });
  });

  describe('an invitation, with no mail server', () => {
    it('is a link that a new user can use once, and does not verify the address', async () => {
      const { token } = await invite('goro@plant.example');
      const accept = (username) =>
        anyone('POST', '/api/v1/invitation/register', { token, username, name: 'G', password: PASSWORD });
      expect(outcome(await accept('admin'))).toBe('conflict');
      expect((await accept('goro')).body.user).toMatchObject({
        email: 'goro@plant.example',
        email_state: 'unverified',
        companies: [{ key: 'plant', role: 'engineer' }],
      });
      expect(outcome(await accept('goro2'))).toBe('invalid_link');
    });

    it('admits an existing user, and is not used up by someone who is already a member', async () => {
      const [hadi, { token }] = [await register('hadi'), await invite('elsewhere@plant.example')];
      expect(outcome(await asAdmin('POST', '/api/v2/account/invitation', { token }))).toBe('conflict');
      await hadi.call('POST', '/api/v2/account/invitation', { token });
      expect([await plantFor(hadi), await offer({ token })]).toEqual([200, 'invalid_link']);
    });

    it('ends when it is replaced, is withdrawn, loses its admin or expires', async () => {
      const ika = await member('ika', 'admin');
      const [replaced, withdrawn] = [await invite('a@plant.example'), await invite('a@plant.example')];
      const [orphaned, lasting] = [await invite('b@plant.example', ika), await invite('c@plant.example')];
      await asAdmin('DELETE', `/api/v2/invitations/${withdrawn.uuid}`);
      await asAdmin('PATCH', ika.path, { role: 'viewer' });
      const offers = await Promise.all([replaced, withdrawn, orphaned, lasting].map(offer));
      expect(offers).toEqual(['invalid_link', 'invalid_link', 'invalid_link', 200]);
      await expire('invitations');
      expect([await offer(lasting), (await roster()).invitations]).toEqual(['invalid_link', []]);
    });
  });

  it('an API key acts in its role, cannot manage accounts, and is cut off when revoked', async () => {
    const { body: key } = await asAdmin('POST', '/api/v2/api-keys', { name: 'MES', role: 'admin' });
    const call = thrum.caller(key.token);
    expect((await call('POST', '/data/api/v1/areas/', { name: 'By key' })).status).toBe(201);
    expect(await audited(2)).toMatchObject([{ actor: 'MES (API)' }, { kind: 'api-key', verb: 'create' }]);
    for (const path of ['/api/v2/api-keys', '/api/v2/account', USERS])
      expect(outcome(await call('GET', path))).toBe('forbidden');
    expect(JSON.stringify((await asAdmin('GET', '/api/v2/api-keys')).body)).not.toContain(key.token);

    const url = thrum.config.publicUrl + ACCOUNT_NAMESPACE;
    await expect(thrum.screen({ token: key.token }, { url })).rejects.toThrow('An API key cannot');

    const path = `/api/v2/api-keys/${key.uuid}`;
    const screen = await thrum.screen({ token: key.token });
    expect(outcome(await thrum.rival.call('DELETE', path))).toBe('not_found');
    await Promise.all([nextEvent(screen, 'disconnect'), asAdmin('DELETE', path)]);
    expect(await plantFor({ call })).toBe('unauthorized');
  });
});
