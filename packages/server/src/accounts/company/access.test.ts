import { ACCOUNT_NAMESPACE } from '@thrum/protocol';
import { freePort } from '@thrum/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../main.ts';
import { inEachSetUp, PASSWORD } from '../../server.fixture.ts';
import { outcome, pathOf, peopleOf } from '../people.fixture.ts';

const REQUESTS = '/api/v2/account/join-requests';
const USERS = '/api/v2/superadmin/users';
const CLIENTS = '/api/v2/superadmin/clients';

const heard = ({ socket }, event) => new Promise((resolve) => socket.once(event, resolve));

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
    it('only asks, until an admin of that company admits the user, who hears of it at once', async () => {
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
      await Promise.all([heard(waiting, 'account'), asAdmin('POST', path, { role: 'operator' })]);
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
      await Promise.all([heard(plant, 'disconnect'), asAdmin('DELETE', chie.path)]);
      expect([await makeArea(), await other.subscribe({ all: true })]).toEqual([404, { ok: true }]);
      expect(await audited(1)).toMatchObject([{ verb: 'delete', kind: 'member', name: 'chie' }]);
    });

    it.runIf(real)('is told and cut off on another node', async () => {
      const [port, mqttPort] = [await freePort(), await freePort()];
      const node = await startServer({ ...thrum.config, port, mqttPort, mqttUrl: undefined });
      onTestFinished(() => node.stop());
      const dian = await member('dian', 'viewer');
      const far = await thrum.screen({ token: dian.token }, { url: `http://127.0.0.1:${port}` });
      // The sweep only disconnects, so `account` can have come by Redis alone.
      await Promise.all([heard(far, 'account'), heard(far, 'disconnect'), asAdmin('DELETE', dian.path)]);
      expect(far.socket.connected).toBe(false);
    });

    it('gets a reset link from an admin only while they belong to that company alone', async () => {
      const emi = await member('emi', 'viewer');
      const ask = (uuid) => asAdmin('POST', `/api/v2/members/${uuid}/reset-link`);
      const { body: early } = await ask(emi.user.uuid);
      await admit(emi, 'admin', thrum.rival);
      expect([await reset(early), outcome(await ask(emi.user.uuid))]).toEqual([
        'invalid_link',
        'beyond_company',
      ]);
      expect(outcome(await ask(thrum.admin.user.uuid))).toBe('own_password');

      const fajar = await member('fajar', 'viewer');
      expect(await reset((await ask(fajar.user.uuid)).body)).toBe(200);
      expect(await signIn('fajar', 'a new password')).toBe(200);
    });
  });

  describe('an invitation, with no mail server', () => {
    it('is a link that a new user can use once, and proves nothing of the address', async () => {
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

    it('admits an existing user, and is not spent on a member', async () => {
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

    const path = `/api/v2/api-keys/${key.uuid}`;
    const screen = await thrum.screen({ token: key.token });
    expect(outcome(await thrum.rival.call('DELETE', path))).toBe('not_found');
    await Promise.all([heard(screen, 'disconnect'), asAdmin('DELETE', path)]);
    expect(await plantFor({ call })).toBe('unauthorized');
  });

  describe('a superadmin', () => {
    it('disables, enables and deletes a user', async () => {
      const joko = await member('joko', 'viewer');
      const path = `${USERS}/${joko.user.uuid}`;
      const screen = await thrum.screen({ token: joko.token });
      await Promise.all([heard(screen, 'disconnect'), asAdmin('PATCH', path, { disabled: true })]);
      expect([await plantFor(joko), await signIn('joko', PASSWORD)]).toEqual([
        'unauthorized',
        'wrong_credentials',
      ]);
      await asAdmin('PATCH', path, { disabled: false });
      expect(await signIn('joko', PASSWORD)).toBe(200);
      await asAdmin('DELETE', path);
      const { users } = (await asAdmin('GET', USERS)).body;
      expect(users.map(({ username }) => username)).not.toContain('joko');
      expect(JSON.stringify(users)).not.toContain('password');
    });

    it('makes a user and hands them their links', async () => {
      const fields = { username: 'kenji', name: 'K', email: 'k@plant.example', password: PASSWORD };
      const path = `${USERS}/${(await asAdmin('POST', USERS, fields)).body.uuid}`;
      const { link } = (await asAdmin('POST', `${path}/verification-link`)).body;
      expect(outcome(await anyone('POST', pathOf(link)))).toBe(204);
      expect(await reset((await asAdmin('POST', `${path}/reset-link`)).body)).toBe(200);
    });

    it('cannot step down as the last one', async () => {
      const path = `${USERS}/${thrum.admin.user.uuid}`;
      for (const call of [
        ['PATCH', path, { superadmin: false }],
        ['PATCH', path, { disabled: true }],
        ['DELETE', path],
      ])
        expect(outcome(await asAdmin(...call))).toBe('last_superadmin');
    });

    it('makes a company that keeps an admin, and that they cannot see into', async () => {
      const fields = { key: 'mill', name: 'Mill', admin_username: 'miller' };
      expect((await asAdmin('POST', CLIENTS, fields)).body.error.fields).toHaveProperty('admin_username');
      expect((await asAdmin('POST', CLIENTS, { ...fields, admin_password: PASSWORD })).status).toBe(201);
      expect(outcome(await asAdmin('POST', CLIENTS, fields))).toBe('conflict');
      expect((await asAdmin('GET', '/api/v2/plant', undefined, { 'x-company-key': 'mill' })).status).toBe(
        404,
      );

      const first = await thrum.signIn('miller');
      const second = await member('miller2', 'admin', first);
      await Promise.all([
        first.call('DELETE', second.path),
        second.call('DELETE', `/api/v2/members/${first.user.uuid}`),
      ]);
      const mill = (await asAdmin('GET', CLIENTS)).body.clients.find(({ key }) => key === 'mill');
      expect(mill).toMatchObject({ name: 'Mill', members_count: 1, admins: [expect.any(String)] });
    });

    it('renames a company, and deletes it with its readings while the others carry on', async () => {
      await thrum.publish('GW/THEIRS', { 100: 40 }, 'other');
      const other = (await asAdmin('GET', CLIENTS)).body.clients.find(({ key }) => key === 'other');
      expect(other.sensors_count).toBeGreaterThan(0);
      await asAdmin('PATCH', `${CLIENTS}/${other.uuid}`, { name: 'Renamed' });
      expect((await account(thrum.rival)).companies).toMatchObject([{ name: 'Renamed' }]);

      const screen = await thrum.screen({ token: thrum.rival.token });
      await Promise.all([heard(screen, 'disconnect'), asAdmin('DELETE', `${CLIENTS}/${other.uuid}`)]);
      expect(await plantFor(thrum.rival)).toBe('no_company');
      await thrum.publish('GW/OURS', { 100: 41 });
      expect(await thrum.latest('OURS', 100)).toMatchObject([{ value: 41 }]);

      await asAdmin('POST', CLIENTS, { key: 'other', name: 'Again', admin_username: 'rival' });
      expect((await thrum.rival.call('GET', '/api/v2/plant')).body.sensors).toEqual([]);
    });
  });
});
