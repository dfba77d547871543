import { emailSchema, linkParamsSchema, newPasswordSchema, recoverySchema } from '@thrum/protocol';
import { z } from 'zod';
import type { Api } from '../../platform/http/api.ts';
import { changeAccounts } from '../account-change.ts';
import type { AccountParts } from '../account-parts.ts';
import { holderOf, prepareMail } from '../links.ts';
import { hashPassword } from '../passwords.ts';
import { usageLimit } from '../../platform/http/request-limits.ts';
import { ANYONE } from '../route-access.ts';
import { ownerOf, setPassword } from '../users.ts';

/** Only to a verified address: a mistyped one would hand the account to a stranger. */
async function mailResetLink(parts: AccountParts, email: string): Promise<void> {
  const send = await changeAccounts(parts, async ({ queries }) => {
    const user = await ownerOf(queries, email);
    return user && !user.disabled ? prepareMail(queries, parts, user, 'reset-password') : null;
  });
  await send?.();
}

export function recoveryRoutes(api: Api, parts: AccountParts): void {
  const limit = usageLimit();
  const holderSchema = z.object({ username: z.string() });

  api.post(
    '/api/v1/reset-password',
    {
      config: ANYONE,
      schema: {
        summary: 'Ask for a reset link by mail; the answer is the same for any address',
        body: z.object({ email: emailSchema }),
        response: { 202: recoverySchema },
      },
    },
    async (request, reply) => {
      await limit(reply, request.body.email);
      // Not awaited, so that the time taken does not tell which addresses are known.
      mailResetLink(parts, request.body.email).catch((error: unknown) => {
        request.log.warn({ err: error }, 'Could not make a reset link');
      });
      return reply.status(202).send({ sends_mail: parts.mailer.isSet });
    },
  );

  api.post(
    '/api/v1/reset-password/:uid/:token/check',
    {
      config: ANYONE,
      schema: {
        summary: 'Whose reset link this is; this does not spend it',
        params: linkParamsSchema,
        response: { 200: holderSchema },
      },
    },
    ({ params }) => holderOf(parts.database.read, 'reset-password', params),
  );

  api.post(
    '/api/v1/reset-password/:uid/:token',
    {
      config: ANYONE,
      schema: {
        summary: "Set a password with a reset link, which ends all of the user's sessions",
        params: linkParamsSchema,
        body: z.object({ password: newPasswordSchema }),
        response: { 200: holderSchema },
      },
    },
    async ({ params, body }) => {
      // Checked before the hashing too, which is too costly to do for any stranger.
      await holderOf(parts.database.read, 'reset-password', params);
      const hash = await hashPassword(body.password);
      return changeAccounts(parts, async (change) => {
        const user = await holderOf(change.queries, 'reset-password', params);
        await setPassword(change, user, { hash, actor: user.username });
        return { username: user.username };
      });
    },
  );
}
