import {
  assessSensor,
  DEFAULT_THRESHOLDS,
  floorTo,
  type Grade,
  isFresh,
  MAX_INTERVAL_MS,
  MINUTE_MS,
  type Parameter,
  type SensorHealth,
  staleAfterMs,
} from '@thrum/domain';
import type { FrameSample, ScreenProfile } from '@thrum/protocol';
import type { Concern } from './concern.ts';
import { type Gauge, gaugesOf, gradeReading } from './gauges.ts';
import { isOffSchedule } from './schedule.ts';

export interface LatestReading {
  value: number;
  time: number;
  freshUntil: number;
  /** The interval of its parameter is not known yet. */
  learning: boolean;
}

export type LatestReadings = ReadonlyMap<Parameter, LatestReading>;

export interface GradedReading extends LatestReading {
  grade: Grade;
  fresh: boolean;
  /** It is not fresh, and its next reading should have come by now. */
  overdue: boolean;
}

export interface Measure {
  gauge: Gauge;
  reading: GradedReading | undefined;
}

export interface SensorState {
  readings: LatestReadings;
  /** What the sensor is expected to send, and whatever else it has sent. */
  measures: Measure[];
  health: SensorHealth;
  /** At least one machine metric is live. Battery and signal say nothing about the machine. */
  fresh: boolean;
  concern: Concern;
  /** Why a reading that is not fresh does not mean that the sensor is silent. */
  quietReason: 'off' | 'learning' | null;
  /** The time of the newest machine metric. */
  updated: number | null;
  /** When this judgement lapses if no reading comes. */
  expires: number;
}

/** For a code that is heard before the plant lists it. */
const DISCOVERED: ScreenProfile = { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS };

/** Each parameter keeps its own newest reading, unless the server says that an older one replaces it. */
export function withSample(readings: LatestReadings, sample: FrameSample): LatestReadings {
  const merged = new Map(readings);
  for (const [parameter, value] of Object.entries(sample.values)) {
    if (sample.time >= (merged.get(parameter)?.time ?? -Infinity) || sample.replaces?.includes(parameter)) {
      const freshUntil = sample.fresh_longer?.[parameter] ?? sample.fresh_until;
      const learning = sample.learning?.includes(parameter) ?? false;
      merged.set(parameter, { value, time: sample.time, freshUntil, learning });
    }
  }
  return merged;
}

/** Each metric counts alone here, so a hot machine that has stopped is not hidden behind its '-'. */
function concernOf(judged: GradedReading[], health: SensorHealth, isOff: boolean): Concern {
  for (const grade of ['Unsatisfactory', 'Satisfactory'] as const) {
    const over = judged.filter((reading) => reading.grade === grade);
    if (over.length > 0) return over.every(({ overdue }) => overdue) ? `stale-${grade}` : grade;
  }
  const isLive = judged.every(({ fresh }) => fresh);
  if (isLive && health.status !== '-') return 'Good';
  if (isOff) return 'off';
  if (judged.some(({ overdue }) => overdue)) return 'stale';
  return health.status === '-' ? 'unjudged' : 'learning';
}

/** While the interval is unknown, a reading is overdue only once the longest possible interval would have made it so. */
function overdueAt({ time, freshUntil, learning }: LatestReading, profile: ScreenProfile): number {
  const isLearning = learning && !profile.intervalPinned && !profile.gatewayOffline;
  return isLearning ? time + staleAfterMs(MAX_INTERVAL_MS) : freshUntil;
}

function isMeantToBeOff(
  { outOfService, schedule = [], timeZone = 'UTC' }: ScreenProfile,
  now: number,
): boolean {
  return Number.isFinite(now) && (outOfService === true || isOffSchedule(schedule, now, timeZone));
}

/**
 * The one place where the browser judges a sensor. `now` is on the server's clock. It is infinite while the server
 * cannot be reached, and then every reading is overdue and nothing is excused.
 */
export function evaluateSensor(
  { readings }: Pick<SensorState, 'readings'>,
  now: number,
  profile = DISCOVERED,
): SensorState {
  const deadlines: number[] = [];
  const measures = gaugesOf(profile).flatMap((gauge): Measure | [] => {
    const latest = readings.get(gauge.parameter);
    if (!latest) return gauge.expected ? { gauge, reading: undefined } : [];
    const grade = gradeReading(gauge, latest.value, profile);
    const fresh = isFresh(latest.freshUntil, now);
    const deadline = fresh ? latest.freshUntil : overdueAt(latest, profile);
    const overdue = now >= deadline;
    if (!overdue) deadlines.push(deadline);
    return { gauge, reading: { ...latest, grade, fresh, overdue } };
  });
  const health = assessSensor((parameter) => readings.get(parameter)?.value, profile);
  const judged = measures.flatMap(({ gauge, reading }) => (gauge.role === 'health' && reading) || []);
  const machine = measures.flatMap(({ gauge, reading }) => (gauge.role !== 'device' && reading) || []);
  const isOff = isMeantToBeOff(profile, now);
  // A schedule can begin or end at any full minute.
  if (isOff || profile.schedule?.length) deadlines.push(floorTo(now, MINUTE_MS) + MINUTE_MS);
  const quiet = (judged.length > 0 ? judged : machine).filter(({ fresh }) => !fresh);
  const isLearning = quiet.length > 0 && !quiet.some(({ overdue }) => overdue);
  return {
    readings,
    measures,
    health,
    fresh: machine.some(({ fresh }) => fresh),
    concern: concernOf(judged, health, isOff),
    quietReason: isOff ? 'off' : isLearning ? 'learning' : null,
    updated: machine.length > 0 ? Math.max(...machine.map(({ time }) => time)) : null,
    expires: Math.min(...deadlines),
  };
}

export const NO_READINGS = evaluateSensor({ readings: new Map() }, 0);
