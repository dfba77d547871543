import { expect } from 'vitest';
import { openDatabase } from '../platform/database/open-database.ts';
import { PASSWORD } from '../server.fixture.ts';

export const outcome = ({ status, body }) => body.error?.code ?? status;

export const pathOf = (link) => new URL(link).pathname;

export const nextEvent = ({ socket }, event) => new Promise((resolve) => socket.once(event, resolve));

export function peopleOf(thrum) {
  const anyone = (...call) => thrum.caller()(...call);

  async function register(username, { email = `${username}@plant.example`, language = 'en' } = {}) {
    const { status, body } = await anyone(
      'POST',
      '/api/v1/register',
      { username, name: username, email, password: PASSWORD },
      { 'accept-language': language },
    );
    expect(status).toBe(201);
    return { ...body, call: thrum.caller(body.token), path: `/api/v2/members/${body.user.uuid}` };
  }

  async function admit(person, role, admin = thrum.admin) {
    await person.call('POST', '/api/v2/account/join-requests', { key: admin.user.companies[0].key });
    const admitted = await admin.call('POST', `/api/v2/join-requests/${person.user.uuid}/admit`, { role });
    expect(admitted.status).toBe(204);
    return person;
  }

  return {
    anyone,
    register,
    admit,
    member: async (username, role, admin) => admit(await register(username), role, admin),
    signIn: async (username, password) =>
      outcome(await anyone('POST', '/api/v1/auth', { username, password })),
    account: async (person) => (await person.call('GET', '/api/v2/account')).body,
    plantFor: async (person) => outcome(await person.call('GET', '/api/v2/plant')),
    /** Lets the time of every link or invitation run out. */
    async expire(table) {
      const { write, close } = await openDatabase(thrum.config);
      await write.updateTable(table).set({ expires: Date.now() }).execute();
      await close();
    },
  };
}
