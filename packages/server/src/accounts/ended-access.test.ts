import { describe, expect, it } from 'vitest';
import { inEachSetUp, PASSWORD } from '../server.fixture.ts';
import { outcome, peopleOf } from './people.fixture.ts';

const USERS = '/api/v2/superadmin/users';

inEachSetUp((thrum) => {
  const { anyone, register, member, admit, signIn, plantFor } = peopleOf(thrum);
  const asAdmin = (...call) => thrum.admin.call(...call);
  const setDisabled = async ({ user }, disabled) =>
    outcome(await asAdmin('PATCH', `${USERS}/${user.uuid}`, { disabled }));
  const refresh = ({ refresh_token }) => anyone('POST', '/api/v1/auth/refresh', { refresh_token });

  async function invite(email) {
    const { body } = await asAdmin('POST', '/api/v2/invitations', { email, role: 'admin' });
    return { token: body.link.split('/').at(-1) };
  }
  const offer = async ({ token }) => outcome(await anyone('POST', '/api/v1/invitation', { token }));
  const accept = async (person, { token }) =>
    outcome(await person.call('POST', '/api/v2/account/invitation', { token }));

  describe('an older invitation', () => {
    it.each([
      ['removed', (person) => asAdmin('DELETE', person.path)],
      ['demoted', (person) => asAdmin('PATCH', person.path, { role: 'viewer' })],
      ['disabled', (person) => setDisabled(person, true)],
      ['deleted', ({ user }) => asAdmin('DELETE', `${USERS}/${user.uuid}`)],
      [
        'readdressed',
        ({ call }) =>
          call('PUT', '/api/v2/account', {
            name: 'R',
            email: 'new@plant.example',
            current_password: PASSWORD,
          }),
      ],
    ])('ends when its addressee is %s', async (name, befall) => {
      const person = await member(name, 'engineer');
      const [own, unrelated] = [await invite(person.user.email), await invite(`not-${name}@plant.example`)];
      await befall(person);
      expect([await offer(own), await offer(unrelated)]).toEqual(['invalid_link', 200]);
    });

    it('ends when its addressee is admitted by a request instead', async () => {
      const invitation = await invite('asker@plant.example');
      await admit(await register('asker'), 'viewer');
      expect(await offer(invitation)).toBe('invalid_link');
    });

    it('to another address does not let a removed member back in, and a new one does', async () => {
      const [person, older] = [await member('twice', 'viewer'), await invite('private@home.example')];
      await asAdmin('DELETE', person.path);
      expect([await accept(person, older), await plantFor(person)]).toEqual(['invalid_link', 'no_company']);
      expect(await accept(person, await invite(person.user.email))).toBe(200);
    });
  });

  it("a disabled user's request to join cannot be admitted", async () => {
    const person = await register('waiting');
    await person.call('POST', '/api/v2/account/join-requests', { key: 'plant' });
    await setDisabled(person, true);
    expect(
      outcome(await asAdmin('POST', `/api/v2/join-requests/${person.user.uuid}/admit`, { role: 'admin' })),
    ).toBe('not_found');
  });

  it('a company keeps an admin who can sign in', async () => {
    const [one, two] = [await register('first'), await register('second')];
    const mill = { key: 'mill', name: 'Mill', admin_username: 'first' };
    await setDisabled(one, true);
    expect(outcome(await asAdmin('POST', '/api/v2/superadmin/clients', mill))).toBe('user_disabled');
    await setDisabled(one, false);
    const { uuid } = (await asAdmin('POST', '/api/v2/superadmin/clients', mill)).body;
    expect([await setDisabled(one, true), await signIn('first', PASSWORD)]).toEqual(['last_admin', 200]);

    await asAdmin('PATCH', `/api/v2/superadmin/clients/${uuid}`, { name: 'Mill', admin_username: 'second' });
    const outcomes = await Promise.all([setDisabled(one, true), setDisabled(two, true)]);
    expect(outcomes.sort()).toEqual([204, 'last_admin']);
  });

  it('a sign-out during a refresh still ends the session', async () => {
    const { refresh_token } = await thrum.signIn('viewer');
    const { body: renewed } = await refresh({ refresh_token });
    await anyone('POST', '/api/v1/auth/logout', { refresh_token });
    expect(await plantFor({ call: thrum.caller(renewed.token) })).toBe('unauthorized');
  });
});
