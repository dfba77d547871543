import type { Role } from '@thrum/protocol';
import type { Membership } from '../platform/index.ts';
import type { AccountChange } from './account-change.ts';
import { diffFields, recordAudit } from './audit.ts';
import { lastAdmin, userDisabled } from './errors.ts';
import { revokeIssuedBy } from './links.ts';
import { readMemberships, type UserRow } from './users.ts';

type Company = Omit<Membership, 'role'>;

async function hasOtherAdmin(
  { queries }: AccountChange,
  userId: number,
  companyId: number,
): Promise<boolean> {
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

/** Call this when a user stops being a company's admin. It fails unless another admin is left who can sign in. */
export async function stepDownAsAdmin(
  change: AccountChange,
  userId: number,
  { companyId, name }: Company,
): Promise<void> {
  if (!(await hasOtherAdmin(change, userId, companyId))) throw lastAdmin(name);
  await revokeIssuedBy(change.queries, userId, companyId);
}

export async function readRole(
  { queries }: AccountChange,
  userId: number,
  companyId: number,
): Promise<Role | null> {
  return (await readMemberships(queries, userId)).find((one) => one.companyId === companyId)?.role ?? null;
}

/** Every change of membership goes through this function. A role of null removes the user from the company. */
export async function setRole(
  change: AccountChange,
  actor: string,
  user: UserRow,
  company: Company,
  role: Role | null,
): Promise<void> {
  const { queries, publish } = change;
  const [{ id: userId, username }, { companyId, key }] = [user, company];
  const before = await readRole(change, userId, companyId);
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
    changes: diffFields({ role: before }, { role }),
  });

  publish('account', { userId });
  if (role === null) publish('revoked', { userId, companyId });
  publish('members', { companyId });
}

/** Withdraws a company's invitations to the user's address. Their links could also register a new user. */
export async function endInvitationsTo(
  { queries, publish }: AccountChange,
  { email }: UserRow,
  companyId: number,
): Promise<void> {
  if (email === null) return;
  const ended = await queries
    .deleteFrom('invitations')
    .where('company_id', '=', companyId)
    .where('email', '=', email)
    .returning('id')
    .execute();
  if (ended.length > 0) publish('members', { companyId });
}

/**
 * Keeps a removed member from coming back by any invitation that is open now. Any user can accept an invitation
 * with its link, so they may hold one that names another address.
 */
async function excludeFromInvitations(
  { queries }: AccountChange,
  userId: number,
  companyId: number,
): Promise<void> {
  await queries
    .insertInto('invitation_exclusions')
    .columns(['invitation_id', 'user_id'])
    .expression(
      queries
        .selectFrom(['invitations', 'users'])
        .select(['invitations.id as invitation_id', 'users.id as user_id'])
        .where('company_id', '=', companyId)
        .where('users.id', '=', userId),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Call this when a user is disabled or deleted. Anyone can type any address, so an unverified one affects only the
 * user's own companies.
 */
export async function endAllInvitationsTo(change: AccountChange, user: UserRow): Promise<void> {
  const { queries } = change;
  const companies =
    user.email_state === 'verified'
      ? queries.selectFrom('invitations').select('company_id').where('email', '=', user.email)
      : queries.selectFrom('memberships').select('company_id').where('user_id', '=', user.id);
  for (const { company_id } of await companies.execute()) await endInvitationsTo(change, user, company_id);
}
