import type { Role } from '@thrum/protocol';
import { differences, recordAudit } from './audit.ts';
import type { Membership } from '../platform/http/api.ts';
import type { Change } from './account-change.ts';
import { endInvitationsTo, excludeFromInvitations } from './end-invitations.ts';
import { withdrawIssuedBy } from './links.ts';
import { lastAdmin, userDisabled } from './refusals.ts';
import { membershipsOf, type UserRow } from './users.ts';

type Company = Omit<Membership, 'role'>;

async function hasOtherAdmin({ queries }: Change, userId: number, companyId: number): Promise<boolean> {
  const other = await queries
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .select('user_id')
    .where('company_id', '=', companyId)
    .where('role', '=', 'admin')
    .where('disabled', '=', 0)
    .where('user_id', '!=', userId)
    .executeTakeFirst();
  return other !== undefined;
}

/** For a user who stops acting as a company's admin. It refuses unless another admin is left who can sign in. */
export async function stepDownAsAdmin(
  change: Change,
  userId: number,
  { companyId, name }: Company,
): Promise<void> {
  if (!(await hasOtherAdmin(change, userId, companyId))) throw lastAdmin(name);
  await withdrawIssuedBy(change.queries, userId, companyId);
}

export async function roleIn({ queries }: Change, userId: number, companyId: number): Promise<Role | null> {
  return (await membershipsOf(queries, userId)).find((one) => one.companyId === companyId)?.role ?? null;
}

/** The one way in which a user joins a company, changes role in it or, with null, leaves it. */
export async function setRole(
  change: Change,
  actor: string,
  user: UserRow,
  company: Company,
  role: Role | null,
): Promise<void> {
  const { queries, publish } = change;
  const [{ id: userId, username }, { companyId, key }] = [user, company];
  const before = await roleIn(change, userId, companyId);
  if (before === role) return;
  if (before === 'admin') await stepDownAsAdmin(change, userId, company);
  if (role === 'admin' && user.disabled && !(await hasOtherAdmin(change, userId, companyId)))
    throw userDisabled();
  await endInvitationsTo(change, user, companyId);
  if (role === null) await excludeFromInvitations(change, userId, companyId);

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

  publish('account', { userId });
  if (role === null) publish('revoked', { userId, companyId });
  publish('members', { companyId });
}
