import {
  DEFAULT_ALARM_SETTINGS,
  type AlarmSettings,
  type DeclaredParameter,
  type OwnThresholds,
  type ScheduleEntry,
} from '@thrum/domain';
import type { Area, Company, Gateway, Machine, Sensor } from './model.ts';
import {
  newActivity,
  newGateway,
  newSensor,
  NO_THRESHOLDS,
  NOTHING_DECLARED,
  placeSensor,
  UNASSIGNED_AREA,
} from './new-records.ts';
import type { CompanyRows, SensorRow } from './read-company-rows.ts';
import { linkRoutes } from './sensor-routes.ts';

export const parseAlarmSettings = (json: string): AlarmSettings => ({
  ...DEFAULT_ALARM_SETTINGS,
  ...(JSON.parse(json) as Partial<AlarmSettings>),
});

const parseThresholds = (json: string): OwnThresholds =>
  json === '{}' ? NO_THRESHOLDS : (JSON.parse(json) as OwnThresholds);

function parseDeclared(json: string): typeof NOTHING_DECLARED {
  if (json === '[]') return NOTHING_DECLARED;
  const declaredParameters = JSON.parse(json) as DeclaredParameter[];
  const declared = new Map(declaredParameters.map(({ name }) => [name.toLowerCase(), name]));
  return { declaredParameters, declared };
}

export function byId<Item extends { id: number }>(items: Iterable<Item> = []): Map<number | null, Item> {
  return new Map(Array.from(items, (item) => [item.id, item]));
}

function byCode<Item extends { code: string }>(items: Iterable<Item>): Map<string, Item> {
  return new Map(Array.from(items, (item) => [item.code, item]));
}

function updateSensor(sensor: Sensor, row: SensorRow, machine?: Machine, gateway?: Gateway): Sensor {
  // A new code means that the sensor was replaced, and its replacement may report through any gateway.
  if (sensor.code !== row.code) sensor.activity = newActivity();
  machine?.sensors.push(sensor);
  placeSensor(sensor, machine ?? null, gateway ?? null);
  return Object.assign(sensor, parseDeclared(row.parameters), {
    id: row.id,
    code: row.code,
    type: row.type,
    brokerId: row.site,
    edgeNode: row.edge_node,
    removed: row.removed !== null,
    isOutOfService: row.out_of_service !== null,
    thresholds: parseThresholds(row.thresholds),
    intervalMs: row.interval_ms,
    intervalPinned: row.interval_pinned === 1,
    mapped: row.mapped === 1,
    battery: { unit: row.battery_unit, low: row.battery_low },
  } satisfies Partial<Sensor>);
}

/** Builds a company from its records. The gateways and sensors of `previous` are updated, and keep their state. */
export function buildCompany(rows: CompanyRows, previous: Company | undefined): Company {
  const { id, key, time_zone, thresholds, alarm_settings } = rows.company;
  const areas = new Map<number | null, Area>(
    rows.areas.map((row) => [row.id, { code: row.uuid, thresholds: parseThresholds(row.thresholds) }]),
  );
  const machines = rows.machines.map((row): Machine => ({
    id: row.id,
    area: areas.get(row.area_id) ?? UNASSIGNED_AREA,
    sensors: [],
    thresholds: parseThresholds(row.thresholds),
    schedule: JSON.parse(row.schedule) as ScheduleEntry[],
    isOutOfService: row.out_of_service !== null,
  }));

  const previousGateways = byId(previous?.gateways.values());
  const gateways = rows.gateways.map((row) =>
    Object.assign(previousGateways.get(row.id) ?? newGateway(id, row.code), {
      id: row.id,
      code: row.code,
      area: areas.get(row.area_id) ?? UNASSIGNED_AREA,
      status: row.status,
      clock: row.clock,
      useArrivalTime: row.use_arrival_time === 1,
    } satisfies Partial<Gateway>),
  );

  const previousSensors = byId(previous?.sensors.values());
  const [machineById, gatewayById] = [byId(machines), byId(gateways)];
  const sensors = rows.sensors.map((row) => {
    const sensor = previousSensors.get(row.id) ?? newSensor(id, row.code);
    return updateSensor(sensor, row, machineById.get(row.machine_id), gatewayById.get(row.gateway_id));
  });

  const sensorByCode = byCode(sensors);
  const routes = linkRoutes(rows.routes, byId(sensors), sensorByCode);
  const ignored = rows.ignored.map(({ code }) => code);
  return {
    id,
    key,
    timeZone: time_zone ?? 'UTC',
    thresholds: parseThresholds(thresholds),
    alarmSettings: parseAlarmSettings(alarm_settings),
    brokers: rows.brokers,
    areas: byCode(areas.values()),
    machines: new Map(machines.map((machine) => [machine.id, machine])),
    gateways: byCode(gateways),
    sensors: sensorByCode,
    routes,
    allIgnored: new Set(ignored),
    ignored: new Set(ignored.filter((code) => !routes.has(code))),
  };
}
