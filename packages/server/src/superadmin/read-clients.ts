import { groupBy } from '@thrum/domain';
import type { Client } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';

export async function readClients(queries: Queries): Promise<Client[]> {
  const memberships = await queries
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['company_id', 'role', 'username'])
    .orderBy('username')
    .execute();
  const membersOf = groupBy(memberships, ({ company_id }) => company_id);
  const companies = await queries
    .selectFrom('companies')
    .select(['id', 'uuid', 'key', 'name'])
    .select((outer) =>
      outer
        .selectFrom('sensors')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('company_id', '=', 'companies.id')
        .where('removed', 'is', null)
        .where('erasing', '=', 0)
        .as('sensors'),
    )
    .where('erasing', '=', 0)
    .orderBy('name')
    .execute();
  return companies.map(({ id, sensors, ...company }) => {
    const members = membersOf.get(id) ?? [];
    const admins = members.filter(({ role }) => role === 'admin').map(({ username }) => username);
    return { ...company, admins, members_count: members.length, sensors_count: sensors ?? 0 };
  });
}
