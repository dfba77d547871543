import type { Words } from '@thrum/domain';
import { uuidParamsSchema } from '@thrum/protocol';
import { z } from 'zod';
import { recordAudit, type Deed } from '../audit.ts';
import { notFound } from '../../platform/http/api-error.ts';
import { callerOf, membershipOf, type Api } from '../../platform/http/api.ts';
import { changeAccounts, type Change } from '../account-change.ts';
import type { AccountParts } from '../account-parts.ts';
import { ADMIN } from '../route-access.ts';

interface Revocation {
  path: string;
  summary: string;
  kind: Deed['kind'];
  thing: Words;
  /** Gives what it removed, if the company had it. */
  remove: (change: Change, companyId: number, uuid: string) => Promise<{ name: string } | undefined>;
}

/** An admin's way to take back something that gives access to their company. */
export function revocationRoute(
  api: Api,
  parts: AccountParts,
  { path, summary, kind, thing, remove }: Revocation,
): void {
  api.delete(
    path,
    { config: ADMIN, schema: { summary, params: uuidParamsSchema, response: { 204: z.null() } } },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      await changeAccounts(parts, async (change) => {
        const removed = await remove(change, companyId, request.params.uuid);
        if (!removed) throw notFound(thing);
        await recordAudit(change.queries, companyId, callerOf(request).name, {
          verb: 'delete',
          kind,
          name: removed.name,
        });
        change.tell('members', { companyId });
      });
      return reply.status(204).send(null);
    },
  );
}
