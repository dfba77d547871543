import type { Change } from './account-change.ts';
import type { UserRow } from './users.ts';

/** Withdraws a company's invitations to the user's address. Their links could also register a new user. */
export async function endInvitationsTo(
  { queries, publish }: Change,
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
export async function excludeFromInvitations(
  { queries }: Change,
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

/** For a user who is disabled or deleted. Anyone can type an address, so only a verified one counts outside their own companies. */
export async function endAllInvitationsTo(change: Change, user: UserRow): Promise<void> {
  const { queries } = change;
  const companies =
    user.email_state === 'verified'
      ? queries.selectFrom('invitations').select('company_id').where('email', '=', user.email)
      : queries.selectFrom('memberships').select('company_id').where('user_id', '=', user.id);
  for (const { company_id } of await companies.execute()) await endInvitationsTo(change, user, company_id);
}
