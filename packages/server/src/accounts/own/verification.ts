import { changeAccounts } from '../account-change.ts';
import type { AccountParts } from '../account-parts.ts';
import { prepareMail } from '../links.ts';
import { findUser } from '../users.ts';

/** Mails a link to the user's address unless it is verified, and notes whether the mail went. */
export async function mailVerification(parts: AccountParts, userId: number): Promise<void> {
  const { user, send } = await changeAccounts(parts, async ({ queries }) => {
    const user = await findUser(queries, userId);
    const isWanted = user.email_state !== 'verified';
    return { user, send: isWanted && (await prepareMail(queries, parts, user, 'verify-email')) };
  });
  if (!send) return;
  await parts.database.write
    .updateTable('users')
    .set({ email_state: (await send()) ? 'mailed' : 'unverified' })
    .where('id', '=', userId)
    .where('email', '=', user.email)
    .where('email_state', '!=', 'verified')
    .execute();
}
