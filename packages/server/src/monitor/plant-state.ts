import { gapsOf, type Parameter } from '@thrum/domain';
import { UNASSIGNED_AREA_CODE, type GatewayState } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';
import type { ClockWatch } from './gateway-clock.ts';

/** The id of a record that was found in this batch and is not committed yet. */
const UNSAVED = 0;

export interface Company {
  id: number;
  timeZone: string;
  gateways: Map<string, Gateway>;
  sensors: Map<string, Sensor>;
}

export interface Gateway extends ClockWatch {
  id: number;
  companyId: number;
  code: string;
  areaCode: string;
  status: GatewayState['status'];
  useArrivalTime: boolean;
}

export interface Sensor {
  id: number;
  companyId: number;
  code: string;
  gateway: Gateway | null;
  /** Until when its own gateway counts as still hearing it. */
  heardUntil: number;
  series: Map<Parameter, Series>;
}

export interface Series {
  id: number;
  sensor: Sensor;
  parameter: Parameter;
  latestTime: number;
  latestValue: number;
  /** The last time that it was given for want of one of its own. */
  lastGivenTime: number;
  gapsMs: number[];
  intervalMs: number | null;
}

export interface StoredLatest {
  seriesId: number;
  time: number;
  value: number;
  freshUntil: number;
  intervalMs: number | null;
}

export function newGateway(companyId: number, code: string): Gateway {
  return {
    id: UNSAVED,
    companyId,
    code,
    areaCode: UNASSIGNED_AREA_CODE,
    status: null,
    useArrivalTime: false,
    clock: 'ok',
    lateSince: null,
    wrongUntil: 0,
  };
}

export function newSensor(companyId: number, code: string, gateway: Gateway | null): Sensor {
  return { id: UNSAVED, companyId, code, gateway, heardUntil: 0, series: new Map() };
}

export function newSeries(sensor: Sensor, parameter: Parameter, latest?: StoredLatest): Series {
  const { time = 0, value = NaN, intervalMs = null } = latest ?? {};
  return {
    id: UNSAVED,
    sensor,
    parameter,
    latestTime: time,
    latestValue: value,
    lastGivenTime: time,
    gapsMs: gapsOf(intervalMs),
    intervalMs,
  };
}

/** Everything that judging a reading needs, so that it takes no query. Companies go by key. */
export async function loadPlant(
  queries: Queries,
  latest: readonly StoredLatest[],
): Promise<Map<string, Company>> {
  const byKey = new Map<string, Company>();
  const companies = new Map<number, Company>();
  for (const { id, key, time_zone } of await queries.selectFrom('companies').selectAll().execute()) {
    const company: Company = { id, timeZone: time_zone ?? 'UTC', gateways: new Map(), sensors: new Map() };
    byKey.set(key, company);
    companies.set(id, company);
  }

  const gateways = new Map<number | null, Gateway>();
  const placedGateways = queries.selectFrom('gateways').leftJoin('areas', 'areas.id', 'area_id');
  for (const row of await placedGateways.selectAll('gateways').select('areas.uuid as area').execute()) {
    const gateway: Gateway = {
      ...newGateway(row.company_id, row.code),
      id: row.id,
      areaCode: row.area ?? UNASSIGNED_AREA_CODE,
      status: row.status,
      clock: row.clock,
      useArrivalTime: row.use_arrival_time === 1,
    };
    gateways.set(row.id, gateway);
    companies.get(row.company_id)?.gateways.set(row.code, gateway);
  }

  const sensors = new Map<number, Sensor>();
  for (const { id, company_id, code, gateway_id } of await queries
    .selectFrom('sensors')
    .selectAll()
    .execute()) {
    const sensor = { ...newSensor(company_id, code, gateways.get(gateway_id) ?? null), id };
    sensors.set(id, sensor);
    companies.get(company_id)?.sensors.set(code, sensor);
  }

  const latestOf = new Map(latest.map((reading) => [reading.seriesId, reading]));
  for (const { id, sensor_id, parameter } of await queries.selectFrom('series').selectAll().execute()) {
    const sensor = sensors.get(sensor_id);
    if (!sensor) continue;
    sensor.series.set(parameter, { ...newSeries(sensor, parameter, latestOf.get(id)), id });
    sensor.heardUntil = Math.max(sensor.heardUntil, latestOf.get(id)?.freshUntil ?? 0);
  }
  return byKey;
}
