import type { Role } from '@thrum/protocol';
import { differences, recordAudit } from '../platform/audit.ts';
import type { Membership } from '../platform/http/api.ts';
import type { Change } from './account-change.ts';
import { withdrawIssuedBy } from './links.ts';
import { lastAdmin } from './refusals.ts';
import { membershipsOf, type UserRow } from './users.ts';

type Company = Omit<Membership, 'role'>;

async function stepDown({ queries }: Change, userId: number, { companyId, name }: Company): Promise<void> {
  await queries
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .select('user_id')
    .where('company_id', '=', companyId)
    .where('role', '=', 'admin')
    .where('disabled', '=', 0)
    .where('user_id', '!=', userId)
    .executeTakeFirstOrThrow(() => lastAdmin(name));
  await withdrawIssuedBy(queries, userId, companyId);
}

export async function roleIn({ queries }: Change, userId: number, companyId: number): Promise<Role | null> {
  return (await membershipsOf(queries, userId)).find((one) => one.companyId === companyId)?.role ?? null;
}

/** The one way in which a user joins a company, changes role in it or, with null, leaves it. */
export async function setRole(
  change: Change,
  actor: string,
  { id: userId, username }: UserRow,
  company: Company,
  role: Role | null,
): Promise<void> {
  const { queries, tell } = change;
  const { companyId, key } = company;
  const before = await roleIn(change, userId, companyId);
  if (before === role) return;
  if (before === 'admin') await stepDown(change, userId, company);

  await queries
    .deleteFrom('join_requests')
    .where('user_id', '=', userId)
    .where('company_key', '=', key)
    .execute();
  await queries
    .deleteFrom('memberships')
    .where('user_id', '=', userId)
    .where('company_id', '=', companyId)
    .execute();
  if (role)
    await queries
      .insertInto('memberships')
      .values({ user_id: userId, company_id: companyId, role })
      .execute();
  await recordAudit(queries, companyId, actor, {
    verb: role === null ? 'delete' : before === null ? 'admit' : 'update',
    kind: 'member',
    name: username,
    changes: differences({ role: before }, { role }),
  });

  tell('account', { userId });
  if (role === null) tell('revoked', { userId, companyId });
  tell('members', { companyId });
}
