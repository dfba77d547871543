import { chunkRows, expiryClock, type Queries } from '../platform/index.ts';
import type { Viewer } from './account-change.ts';

function idsOf(viewers: Viewer[], field: keyof Viewer): Generator<number[]> {
  return chunkRows([...new Set(viewers.flatMap((viewer) => viewer[field] ?? []))]);
}

/** Returns the viewers whose session has ended, whose key is revoked, or who have left the company that they watch. */
export async function lapsedAmong(
  queries: Queries,
  viewers: Viewer[],
  now = expiryClock.now(),
): Promise<Viewer[]> {
  const keys = new Set<number>();
  for (const ids of idsOf(viewers, 'apiKeyId')) {
    for (const { id } of await queries.selectFrom('api_keys').select('id').where('id', 'in', ids).execute())
      keys.add(id);
  }

  const companiesOfSession = new Map<number | null, (number | null)[]>();
  const lasting = queries
    .selectFrom('sessions')
    .leftJoin('memberships', 'memberships.user_id', 'sessions.user_id')
    .select(['id', 'company_id'])
    .where('refresh_expires', '>', now);
  for (const ids of idsOf(viewers, 'sessionId')) {
    for (const { id, company_id } of await lasting.where('id', 'in', ids).execute())
      companiesOfSession.set(id, [...(companiesOfSession.get(id) ?? [null]), company_id]);
  }

  return viewers.filter(({ apiKeyId, sessionId, companyId }) =>
    apiKeyId === null ? !companiesOfSession.get(sessionId)?.includes(companyId) : !keys.has(apiKeyId),
  );
}
