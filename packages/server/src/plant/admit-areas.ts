import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { notFound } from '../platform/http/api-error.ts';
import type { Queries } from '../platform/database/database.ts';

/** Codes; none stands for every area. */
type Areas = readonly string[] | null | undefined;

/**
 * Fails with a 404 if a choice of areas gains one that the company lacks; one that was deleted since may stay.
 * Gives the way to name a choice in the audit log.
 */
export async function admitAreas(
  queries: Queries,
  companyId: number,
  before: Areas,
  after: Areas,
): Promise<(areas: Areas) => string[] | undefined> {
  const rows = await queries
    .selectFrom('areas')
    .select(['uuid', 'name'])
    .where('company_id', '=', companyId)
    .execute();
  const names = new Map(rows.map(({ uuid, name }) => [uuid, name]));
  names.set(UNASSIGNED_AREA_CODE, UNASSIGNED_AREA_CODE);
  if (after?.some((code) => !names.has(code) && !before?.includes(code))) throw notFound('area');
  return (areas) => areas?.flatMap((code) => names.get(code) ?? []);
}
