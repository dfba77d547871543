import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { notFound } from '../platform/http/api-error.ts';
import type { Scope } from './edit.ts';

export const TABLES = { area: 'areas', device: 'devices', actuator: 'actuators', sensor: 'sensors' } as const;

export type RecordKind = keyof typeof TABLES;
export type RecordTable = (typeof TABLES)[RecordKind];

/** A sensor goes by its code. Another company's record is a 404, like one that does not exist. */
export async function idOf({ queries, companyId }: Scope, kind: RecordKind, uuid: string): Promise<number> {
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

/** Null for the area of whatever has none. */
export function areaIdOf(scope: Scope, code: string): Promise<number | null> {
  return code === UNASSIGNED_AREA_CODE || code === '' ? Promise.resolve(null) : idOf(scope, 'area', code);
}
