import { uuidParamsSchema } from '@thrum/protocol';
import { z } from 'zod';
import { callerOf, membershipOf, notFound, type Api, type RecordKind } from '../../platform/index.ts';
import { changeAccounts, type AccountChange, type AccountDependencies } from '../account-change.ts';
import { recordAudit, type AuditAction } from '../audit.ts';
import { ADMIN } from '../guard.ts';

interface Revocation {
  path: string;
  summary: string;
  kind: AuditAction['kind'];
  thing: RecordKind;
  /** The callback returns what it removed, or undefined if the company has no such record. */
  remove: (change: AccountChange, companyId: number, uuid: string) => Promise<{ name: string } | undefined>;
}

/** Adds the route by which an admin revokes an API key or an invitation. */
export function revocationRoute(
  api: Api,
  dependencies: AccountDependencies,
  { path, summary, kind, thing, remove }: Revocation,
): void {
  api.delete(
    path,
    { config: ADMIN, schema: { summary, params: uuidParamsSchema, response: { 204: z.null() } } },
    async (request, reply) => {
      const { companyId } = membershipOf(request);
      await changeAccounts(dependencies, async (change) => {
        const removed = await remove(change, companyId, request.params.uuid);
        if (!removed) throw notFound(thing);
        await recordAudit(change.queries, companyId, callerOf(request).name, {
          verb: 'delete',
          kind,
          name: removed.name,
        });
        change.publish('members', { companyId });
      });
      return reply.status(204).send(null);
    },
  );
}
