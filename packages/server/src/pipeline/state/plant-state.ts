import { DEFAULT_INTERVAL_MS, gapsOf, type Battery, type OlderMessage, type Parameter } from '@thrum/domain';
import { UNASSIGNED_AREA_CODE, type GatewayState } from '@thrum/protocol';
import type { LimitsOfSeries } from '../../alarms/limit-watch.ts';
import type { SensorWatch } from '../../alarms/sensor-watch.ts';
import type { EarlyEntry } from '../../baselines/early-watch.ts';
import type { ClockWatch } from './gateway-clock.ts';
import { Hearing } from './hearing.ts';
import type { Routes } from './routes.ts';

/** The id of a record that was found in this batch and is not committed yet. */
const UNSAVED = 0;
/** A message of 10,000 rows with no time is dated this far past its arrival. */
const LONGEST_BURST_MS = 10_000;

/** Everything that judging a reading needs, so that it takes no query. */
export interface Company {
  id: number;
  key: string;
  timeZone: string;
  gateways: Map<string, Gateway>;
  sensors: Map<string, Sensor>;
  routes: Routes;
  /** The ignored codes that decoding can drop. One that has a route may also stand for a sensor that is wanted. */
  ignored: Set<string>;
  allIgnored: Set<string>;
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
  /** Its machine's area, if it is mounted on one. */
  machineAreaCode: string | null;
  /** Deleted, with its history kept. Its next reading brings it back. */
  removed: boolean;
  /** Stands until an interval is learned, or for good if it is pinned. */
  intervalMs: number;
  intervalPinned: boolean;
  /** Its other parameters, by their names in lower case. */
  declared: ReadonlyMap<string, Parameter>;
  /** The broker that it reports through: a company's own by its id, or 0. */
  site: number;
  /** This node holds that broker, so it alone has the sensor's series and decides its alarms. */
  isHere: boolean;
  /** A mapping has fed it. */
  mapped: boolean;
  battery: Battery;
  /** The Sparkplug node that it reports through, as group/edge, or empty. */
  edgeNode: string;
  hearing: Hearing;
  /** Set while it is undecided whether this is another sensor than the one that it was split from. */
  split: { from: Sensor; rowsThen: number } | undefined;
  series: Map<Parameter, Series>;
  silence: SensorWatch | undefined;
}

export interface Series {
  id: number;
  sensor: Sensor;
  parameter: Parameter;
  latestTime: number;
  latestValue: number;
  /** The last time that it was given for want of one of its own. */
  lastGivenTime: number;
  /** What the server's clock read then. */
  lastGivenAt: number;
  /** When the latest reading was taken, on the monotonic clock, or 0 if this process has not seen it arrive. */
  takenAt: number;
  /** Where the present run of messages that are older than the latest reading began. */
  firstOlder: OlderMessage | null;
  /** A latest reading no newer than this was imported, and is never judged. */
  importedUntil: number;
  /** Until when the latest reading is fresh, on the monotonic clock. */
  freshUntil: number;
  gapsMs: number[];
  intervalMs: number | null;
  /** The watches keep their state here: to look it up in a map of 30,000 would cost more than the judging. */
  limits: LimitsOfSeries | undefined;
  early: EarlyEntry | undefined;
}

export interface StoredLatest {
  seriesId: number;
  time: number;
  value: number;
  freshUntil: number;
  intervalMs: number | null;
}

const IN_PERCENT: Battery = { unit: '%', low: null };

export const NONE_DECLARED: Sensor['declared'] = new Map();

export function areaOf(sensor: Sensor): string {
  return sensor.machineAreaCode ?? sensor.gateway?.areaCode ?? UNASSIGNED_AREA_CODE;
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
    timelyOffsetMs: null,
  };
}

export function newSensor(companyId: number, code: string, gateway: Gateway | null, site: number): Sensor {
  return {
    id: UNSAVED,
    companyId,
    code,
    gateway,
    machineAreaCode: null,
    removed: false,
    intervalMs: DEFAULT_INTERVAL_MS,
    intervalPinned: false,
    declared: NONE_DECLARED,
    site,
    isHere: true,
    mapped: false,
    battery: IN_PERCENT,
    edgeNode: '',
    hearing: new Hearing(),
    split: undefined,
    series: new Map(),
    silence: undefined,
  };
}

export function newSeries(sensor: Sensor, parameter: Parameter, latest?: StoredLatest): Series {
  const { time = 0, value = NaN, freshUntil = 0, intervalMs = null } = latest ?? {};
  return {
    id: UNSAVED,
    sensor,
    parameter,
    latestTime: time,
    latestValue: value,
    lastGivenTime: time,
    lastGivenAt: time - LONGEST_BURST_MS,
    takenAt: 0,
    firstOlder: null,
    importedUntil: 0,
    freshUntil,
    gapsMs: gapsOf(intervalMs),
    intervalMs,
    limits: undefined,
    early: undefined,
  };
}
