import { notFound } from '../platform/http/api-error.ts';
import type { Queries } from '../platform/database/database.ts';

/** UTC until the company has chosen one. */
export async function readTimeZone(queries: Queries, companyId: number): Promise<string> {
  const { time_zone } = await queries
    .selectFrom('companies')
    .select('time_zone')
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow(() => notFound('company'));
  return time_zone ?? 'UTC';
}
