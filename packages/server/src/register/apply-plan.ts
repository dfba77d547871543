// The pipeline waits while a plan is applied, so records are written many to a statement.
import type { DeviceType, RegisterLevel } from '@thrum/protocol';
import {
  TABLES,
  unignoreCodes,
  upsertRecords,
  type RecordRow,
  type RecordTable,
  type Scope,
} from '../plant/index.ts';
import { chunkRows, toFlag } from '../platform/index.ts';
import type { Plan, Planned } from './plan-import.ts';

type Rows = {
  [Name in RecordTable]: (record: Planned, parentId: number) => RecordRow<Name>;
};

const rating = (value: unknown): number | null => (typeof value === 'number' ? value : null);

const identity = ({ draft, values }: Planned): { uuid: string; name: string } => ({
  uuid: draft.uuid,
  name: String(values.name),
});

const wiring = ({ values, pins }: Planned): Record<'type' | 'location' | 'interface' | 'pins', string> => ({
  type: String(values.type),
  location: String(values.location ?? ''),
  interface: String(values.interface),
  pins: JSON.stringify(pins),
});

/** A column that is not here, such as a Wi-Fi password or a sensor's gateway, is never touched. */
const ROWS: Rows = {
  areas: (record) => ({ ...identity(record), thresholds: JSON.stringify(record.thresholds) }),
  devices: (record, area_id) => ({
    ...identity(record),
    area_id,
    type: record.values.type as DeviceType,
    location: String(record.values.location),
    is_public: toFlag(record.values.is_public === true),
    wifi_name: String(record.values.wifi_name),
    thresholds: JSON.stringify(record.thresholds),
  }),
  actuators: (record, device_id) => {
    const { series, direction, current, voltage, frequency, speed, ...limits } = record.values;
    return {
      ...{ ...identity(record), ...wiring(record), device_id },
      series: String(series),
      direction: direction === 'CCW' ? 'CCW' : 'CW',
      current: rating(current),
      voltage: rating(voltage),
      frequency: rating(frequency),
      speed: rating(speed),
      max_vibration: Number(limits.max_vibration),
      min_temperature: Number(limits.min_temperature),
      max_temperature: Number(limits.max_temperature),
    };
  },
  sensors: (record, actuatorId) => ({
    ...wiring(record),
    code: record.draft.uuid,
    name: String(record.values.name),
    actuator_id: record.parent === null ? null : actuatorId,
    interval_ms: Number(record.values.interval),
    interval_pinned: toFlag(record.values.interval_pinned === true),
    parameters: JSON.stringify(record.parameters),
    thresholds: JSON.stringify(record.thresholds),
    removed: null,
  }),
};

/** The plan must have no problems, and must have been made in this same transaction. */
export async function applyPlan(scope: Scope, { records }: Plan): Promise<void> {
  const { queries, companyId } = scope;
  const changed = (level: RegisterLevel): Planned[] =>
    records.filter(({ draft, action }) => draft.level === level && action !== 'leave');
  const save = (level: RegisterLevel, parentIds: Map<string | null, number>): Promise<void> =>
    upsertRecords(
      scope,
      TABLES[level],
      changed(level).map((record) => ROWS[TABLES[level]](record, parentIds.get(record.parent) ?? 0)),
    );
  let parentIds = new Map<string | null, number>();
  for (const level of ['area', 'device', 'actuator'] as const) {
    await save(level, parentIds);
    const saved = queries
      .selectFrom(TABLES[level])
      .select(['uuid', 'id'])
      .where('company_id', '=', companyId);
    parentIds = new Map((await saved.execute()).map(({ uuid, id }) => [uuid, id]));
  }
  await save('sensor', parentIds);

  // A code that is put on a machine is no longer ignored.
  const placed = changed('sensor').filter(({ action }) => action !== 'update');
  for (const codes of chunkRows(placed.map(({ draft }) => draft.uuid))) await unignoreCodes(scope, codes);
}
