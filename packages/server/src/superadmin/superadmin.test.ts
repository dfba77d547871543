import { describe, expect, it } from 'vitest';
import { inEachSetUp, PASSWORD } from '../server.fixture.ts';
import { nextEvent, outcome, pathOf, peopleOf } from '../accounts/people.fixture.ts';

const USERS = '/api/v2/superadmin/users';
const CLIENTS = '/api/v2/superadmin/clients';

inEachSetUp((thrum) => {
  const { anyone, member, signIn, account, plantFor } = peopleOf(thrum);
  const asAdmin = (...call) => thrum.admin.call(...call);

  describe('a superadmin', () => {
    it('disables, enables and deletes a user', async () => {
      const joko = await member('joko', 'viewer');
      const path = `${USERS}/${joko.user.uuid}`;
      const screen = await thrum.screen({ token: joko.token });
      await Promise.all([nextEvent(screen, 'disconnect'), asAdmin('PATCH', path, { disabled: true })]);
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
      expect((await asAdmin('GET', '/api/v2/system/audit')).body.entries.slice(0, 4)).toMatchObject([
        { actor: 'admin', verb: 'delete', name: 'joko' },
        { actor: 'admin', changes: { disabled: { to: false } } },
        { actor: 'admin', changes: { disabled: { to: true } } },
        { actor: 'joko', verb: 'create', kind: 'user' },
      ]);
    });

    it('creates a user, and issues their reset and verification links', async () => {
      const fields = { username: 'kenji', name: 'K', email: 'k@plant.example', password: PASSWORD };
      const path = `${USERS}/${(await asAdmin('POST', USERS, fields)).body.uuid}`;
      const { link } = (await asAdmin('POST', `${path}/verification-link`)).body;
      expect(outcome(await anyone('POST', pathOf(link)))).toBe(204);
      const reset = (await asAdmin('POST', `${path}/reset-link`)).body;
      expect(outcome(await anyone('POST', pathOf(reset.link), { password: 'a new password' }))).toBe(200);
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
      await Promise.all([nextEvent(screen, 'disconnect'), asAdmin('DELETE', `${CLIENTS}/${other.uuid}`)]);
      expect(await plantFor(thrum.rival)).toBe('no_company');
      await thrum.publish('GW/OURS', { 100: 41 });
      expect(await thrum.latest('OURS', 100)).toMatchObject([{ value: 41 }]);

      await asAdmin('POST', CLIENTS, { key: 'other', name: 'Again', admin_username: 'rival' });
      expect((await thrum.rival.call('GET', '/api/v2/plant')).body.sensors).toEqual([]);
    });
  });
});
