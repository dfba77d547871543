import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { notFound, type Queries } from '../platform/index.ts';
import type { Scope } from './edit.ts';

export const TABLES = { area: 'areas', device: 'devices', actuator: 'actuators', sensor: 'sensors' } as const;

export type RecordKind = keyof typeof TABLES;
export type RecordTable = (typeof TABLES)[RecordKind];

/**
 * A sensor is found by its code, and any other record by its uuid. Another company's record is a 404, like one that
 * does not exist.
 */
export async function findRecordId(
  { queries, companyId }: Scope,
  kind: RecordKind,
  uuid: string,
): Promise<number> {
  const query =
    kind === 'sensor'
      ? queries
          .selectFrom('sensors')
          .select('id')
          .where('company_id', '=', companyId)
          .where('code', '=', uuid)
          .where('removed', 'is', null)
      : queries
          .selectFrom(TABLES[kind])
          .select('id')
          .where('company_id', '=', companyId)
          .where('uuid', '=', uuid);
  const record = await query.executeTakeFirst();
  if (!record) throw notFound(kind);
  return record.id;
}

/** Returns null for the area "Unassigned", which has no row. */
export function findAreaId(scope: Scope, code: string): Promise<number | null> {
  return code === UNASSIGNED_AREA_CODE || code === ''
    ? Promise.resolve(null)
    : findRecordId(scope, 'area', code);
}

/** A list holds area codes. Null and undefined stand for every area. */
type Areas = readonly string[] | null | undefined;

/**
 * Fails with a 404 if `after` adds an area that the company lacks. An area that was chosen before may stay although it
 * has been deleted. The returned function turns codes into names for the audit log.
 */
export async function checkAreaChoice(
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
