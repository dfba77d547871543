import { SENSOR_DEFAULTS, type DeleteOptions } from '@thrum/protocol';
import { sql } from 'kysely';
import { statementsOf } from '../../platform/database/database.ts';
import type { Scope } from '../edit.ts';
import { TABLES, type RecordKind } from '../find-record.ts';

/** What a deleted sensor goes back to, should its code be heard again. */
export const AS_DISCOVERED = {
  actuator_id: null,
  location: '',
  type: SENSOR_DEFAULTS.type,
  interface: SENSOR_DEFAULTS.interface,
  pins: '[]',
  interval_ms: SENSOR_DEFAULTS.interval,
  interval_pinned: 0,
  parameters: '[]',
  thresholds: '{}',
  out_of_service: null,
} as const;

export async function ignoreCodes({ queries, companyId }: Scope, codes: string[]): Promise<void> {
  for (const part of statementsOf(codes)) {
    const rows = part.map((code) => ({ company_id: companyId, code }));
    await queries
      .insertInto('ignored_codes')
      .values(rows)
      .onConflict((on) => on.doNothing())
      .execute();
  }
}

/** Says whether the code was ignored. */
export async function admitCode({ queries, companyId }: Scope, code: string): Promise<boolean> {
  const ignored = queries
    .deleteFrom('ignored_codes')
    .where('company_id', '=', companyId)
    .where('code', '=', code);
  return (await ignored.executeTakeFirstOrThrow()).numDeletedRows > 0;
}

/**
 * Frees their codes at once. Years of history take a while to erase, so that happens outside this transaction.
 * An heir is given all of the history first. A hand-over that is under way is finished too.
 */
export async function markForErasing(
  { queries }: Scope,
  sensorIds: number[],
  heir_id?: number,
): Promise<void> {
  for (const ids of statementsOf(sensorIds)) {
    await queries
      .updateTable('sensors')
      .set({ code: sql`'_erasing-' || cast(id as text)`, erasing: 1, removed: Date.now() })
      .$if(heir_id !== undefined, (change) => change.set({ heir_id, replaced: null }))
      .where('id', 'in', ids)
      .execute();
  }
}

function sensorsUnder(
  { queries }: Scope,
  kind: RecordKind,
  id: number,
): Promise<{ id: number; code: string }[]> {
  const column = (
    { area: 'devices.area_id', device: 'devices.id', actuator: 'actuators.id', sensor: 'sensors.id' } as const
  )[kind];
  return queries
    .selectFrom('sensors')
    .leftJoin('actuators', 'actuators.id', 'actuator_id')
    .leftJoin('devices', 'devices.id', 'device_id')
    .select(['sensors.id', 'code'])
    .where(column, '=', id)
    .execute();
}

/** Takes with it everything mounted below it. An area's gateways stay, and become unassigned. */
export async function removeRecord(
  scope: Scope,
  kind: RecordKind,
  id: number,
  { history, ignore }: DeleteOptions,
): Promise<void> {
  const { queries } = scope;
  const sensors = await sensorsUnder(scope, kind, id);
  const sensorIds = sensors.map((sensor) => sensor.id);
  for (const ids of statementsOf(sensorIds)) {
    await queries.deleteFrom('files').where('sensor_id', 'in', ids).execute();
    await queries
      .updateTable('sensors')
      .set({ ...AS_DISCOVERED, removed: Date.now() })
      .where('id', 'in', ids)
      .execute();
  }
  if (ignore)
    await ignoreCodes(
      scope,
      sensors.map((sensor) => sensor.code),
    );
  if (history === 'delete') await markForErasing(scope, sensorIds);
  if (kind !== 'sensor') await queries.deleteFrom(TABLES[kind]).where('id', '=', id).execute();
}
