import { say } from '@thrum/domain';
import type { Database, Queries } from '../platform/database/database.ts';
import { ApiError } from '../platform/http/api-error.ts';
import { callerOf, type Api, type Caller } from '../platform/http/api.ts';
import { readMetrics, type MetricSources } from './metrics.ts';

const NOT_ALLOWED = say(
  "This needs a superadmin's token, or an API key that a superadmin made.",
  'Ini memerlukan token superadmin, atau kunci API yang dibuat oleh superadmin.',
  'この操作には、スーパー管理者のトークンか、スーパー管理者が作成した API キーが必要です。',
);

/** A token lasts hours, and a scraper cannot sign in again. */
async function isSuperadminsKey(queries: Queries, { apiKeyId }: Caller): Promise<boolean> {
  if (apiKeyId === null) return false;
  const maker = await queries
    .selectFrom('api_keys')
    .innerJoin('users', 'users.username', 'api_keys.created_by')
    .select(['superadmin', 'disabled'])
    .where('api_keys.id', '=', apiKeyId)
    .executeTakeFirst();
  return maker?.superadmin === 1 && maker.disabled === 0;
}

export function metricsRoute(api: Api, parts: MetricSources & { database: Database }): void {
  api.get(
    '/metrics',
    {
      config: { access: 'user' },
      schema: {
        summary: "This node's figures as Prometheus text, for a superadmin or an API key that one made",
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      if (!caller.superadmin && !(await isSuperadminsKey(parts.database.read, caller)))
        throw new ApiError(403, 'forbidden', NOT_ALLOWED);
      const registry = readMetrics(parts);
      return reply.type(registry.contentType).send(await registry.metrics());
    },
  );
}
