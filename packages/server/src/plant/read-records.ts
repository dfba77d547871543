// These functions read the plant's records in the API's shape. Each returns all of a company's, or only the one with
// `id`.
import { groupBy, isFresh, type DeclaredParameter, type OwnThresholds } from '@thrum/domain';
import type { ActuatorRecord, AreaRecord, DeviceRecord, SensorRecord } from '@thrum/protocol';
import { filePath, type OwnerColumn } from '../files/index.ts';
import { monotonicNow } from '../platform/index.ts';
import type { LatestValues, Scope } from './edit.ts';
import { placedSensors, POINT_ID } from './placed-sensors.ts';

export type WithId<Record> = Record & { id: number };

interface Attachments {
  logo: string | null;
  datasheets_count: number;
}

export const parseThresholds = (json: string): OwnThresholds => JSON.parse(json) as OwnThresholds;

export const parseParameters = (json: string): DeclaredParameter[] => JSON.parse(json) as DeclaredParameter[];

const parsePins = (json: string): SensorRecord['pins'] => JSON.parse(json) as SensorRecord['pins'];

async function readAttachments(
  { queries, companyId }: Scope,
  column: OwnerColumn,
): Promise<(id: number) => Attachments> {
  const files = await queries
    .selectFrom('files')
    .select(['uuid', 'purpose', column])
    .where('company_id', '=', companyId)
    .where(column, 'is not', null)
    .execute();
  const byOwner = groupBy(files, (file) => file[column]);
  return (id) => {
    const own = byOwner.get(id) ?? [];
    const picture = own.find((file) => file.purpose === 'picture');
    return {
      logo: picture ? filePath(picture.uuid) : null,
      datasheets_count: own.filter((file) => file.purpose === 'datasheet').length,
    };
  };
}

export async function readAreas(scope: Scope, id?: number): Promise<WithId<AreaRecord>[]> {
  const rows = await scope.queries
    .selectFrom('areas')
    .innerJoin('companies', 'companies.id', 'company_id')
    .select(['areas.id', 'areas.uuid', 'areas.name', 'areas.thresholds', 'companies.uuid as company'])
    .where('company_id', '=', scope.companyId)
    .$if(id !== undefined, (query) => query.where('areas.id', '=', id ?? 0))
    .orderBy('areas.id')
    .execute();
  const attachments = await readAttachments(scope, 'area_id');
  return rows.map((row) => ({
    ...row,
    logo: attachments(row.id).logo,
    thresholds: parseThresholds(row.thresholds),
  }));
}

async function readConnectedDevices(
  { queries, companyId }: Scope,
  live: LatestValues,
  id?: number,
): Promise<Set<number | null | undefined>> {
  const mounted = await placedSensors(queries, companyId)
    .select(['id', 'device_id'])
    .where('device_id', id === undefined ? 'is not' : '=', id ?? null)
    .execute();
  const deviceOf = new Map(mounted.map((sensor) => [sensor.id, sensor.device_id]));
  const now = monotonicNow();
  const fresh = (await live.latest([...deviceOf.keys()])).filter(({ freshUntil }) =>
    isFresh(freshUntil, now),
  );
  return new Set(fresh.map(({ sensorId }) => deviceOf.get(sensorId)));
}

/** Without `live`, no machine counts as connected. */
export async function readDevices(
  scope: Scope,
  live?: LatestValues,
  id?: number,
): Promise<WithId<DeviceRecord>[]> {
  const rows = await scope.queries
    .selectFrom('devices')
    .innerJoin('areas', 'areas.id', 'area_id')
    .selectAll('devices')
    .select('areas.uuid as area')
    .where('devices.company_id', '=', scope.companyId)
    .$if(id !== undefined, (query) => query.where('devices.id', '=', id ?? 0))
    .orderBy('devices.id')
    .execute();
  const attachments = await readAttachments(scope, 'device_id');
  const connected = live && (await readConnectedDevices(scope, live, id));
  return rows.map(({ id, uuid, name, area, type, location, ...row }) => ({
    ...{ id, uuid, name, area, type, location },
    ...attachments(id),
    is_public: row.is_public === 1,
    is_connected: connected?.has(id) ?? false,
    gateway: { wifi_name: row.wifi_name, has_password: row.wifi_password !== null },
    thresholds: parseThresholds(row.thresholds),
  }));
}

export async function readActuators(scope: Scope, id?: number): Promise<WithId<ActuatorRecord>[]> {
  const { queries, companyId } = scope;
  const rows = await queries
    .selectFrom('actuators')
    .innerJoin('devices', 'devices.id', 'device_id')
    .select([
      'actuators.id',
      'actuators.uuid',
      'actuators.name',
      'actuators.type',
      'actuators.location',
      'devices.uuid as device',
    ])
    .select(['series', 'interface', 'pins', 'direction', 'current', 'voltage', 'frequency', 'speed'])
    .select(['max_vibration', 'min_temperature', 'max_temperature'])
    .where('actuators.company_id', '=', companyId)
    .$if(id !== undefined, (query) => query.where('actuators.id', '=', id ?? 0))
    .orderBy('actuators.id')
    .execute();
  const mounted = await queries
    .selectFrom('sensors')
    .select(['code', 'actuator_id'])
    .where('company_id', '=', companyId)
    .where('actuator_id', id === undefined ? 'is not' : '=', id ?? null)
    .orderBy(POINT_ID)
    .execute();
  const sensors = groupBy(mounted, (sensor) => sensor.actuator_id);
  const attachments = await readAttachments(scope, 'actuator_id');
  return rows.map((row) => ({
    ...row,
    logo: attachments(row.id).logo,
    pins: parsePins(row.pins),
    sensors: sensors.get(row.id)?.map(({ code }) => code) ?? [],
  }));
}

export async function readSensors(scope: Scope, id?: number): Promise<WithId<SensorRecord>[]> {
  const rows = await placedSensors(scope.queries, scope.companyId)
    .select([
      'id',
      'code as uuid',
      'name',
      'actuator',
      'gateway',
      'area',
      'location',
      'type',
      'interface',
      'pins',
    ])
    .select(['interval_ms as interval', 'interval_pinned', 'mapped', 'parameters', 'thresholds'])
    .select((sensor) =>
      sensor
        .selectFrom('brokers')
        .select('brokers.uuid')
        .whereRef('brokers.id', '=', 'sensor.site')
        .as('broker'),
    )
    .where('removed', 'is', null)
    .$if(id !== undefined, (query) => query.where('id', '=', id ?? 0))
    .orderBy(POINT_ID)
    .execute();
  const attachments = await readAttachments(scope, 'sensor_id');
  return rows.map(({ parameters, ...row }) => {
    const declared = parseParameters(parameters);
    return {
      ...row,
      ...attachments(row.id),
      pins: parsePins(row.pins),
      interval_pinned: row.interval_pinned === 1,
      mapped: row.mapped === 1,
      parameter: declared.map(({ name }) => name),
      unit: declared.map(({ name, unit }) => ({ name, unit })),
      threshold: declared.map(({ name, min, max }) => ({ name, min, max })),
      thresholds: parseThresholds(row.thresholds),
    };
  });
}
