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
  /** The parameter's interval is not known yet. */
  learning: boolean;
}

type LatestReadings = ReadonlyMap<Parameter, LatestReading>;

interface GradedReading extends LatestReading {
  grade: Grade;
  fresh: boolean;
  /** The reading is not fresh, and the next one should have arrived by now. */
  overdue: boolean;
}

export interface Measure {
  gauge: Gauge;
  reading: GradedReading | undefined;
}

export interface SensorState {
  readings: LatestReadings;
  /** There is a measure for each parameter that the sensor is expected to send, or has sent. */
  measures: Measure[];
  health: SensorHealth;
  /** At least one machine metric is live. Battery and signal say nothing about the machine. */
  fresh: boolean;
  concern: Concern;
  /** With a quiet reason, a reading that is not fresh does not mean that the sensor has failed. */
  quietReason: 'off' | 'learning' | null;
  /** This is the time of the newest machine metric. */
  updated: number | null;
  /** The sensor must be evaluated again at this time, even if no reading arrives. */
  expires: number;
}

/** This profile applies to a sensor whose readings arrive before the plant lists it. */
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

/** Each metric counts alone here, so that a hot machine that has stopped is not hidden behind the status '-'. */
function concernOf(graded: GradedReading[], health: SensorHealth, isOff: boolean): Concern {
  for (const grade of ['Unsatisfactory', 'Satisfactory'] as const) {
    const over = graded.filter((reading) => reading.grade === grade);
    if (over.length > 0) return over.every(({ overdue }) => overdue) ? `stale-${grade}` : grade;
  }
  const isLive = graded.every(({ fresh }) => fresh);
  if (isLive && health.status !== '-') return 'Good';
  if (isOff) return 'off';
  if (graded.some(({ overdue }) => overdue)) return 'stale';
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
 * This is the only place where the browser evaluates a sensor. `now` is on the server's clock. It is infinite while the
 * server is unreachable, so that every reading is overdue and no quiet reason applies.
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
  const graded = measures.flatMap(({ gauge, reading }) => (gauge.role === 'health' && reading) || []);
  const machine = measures.flatMap(({ gauge, reading }) => (gauge.role !== 'device' && reading) || []);
  const isOff = isMeantToBeOff(profile, now);
  // A schedule can begin or end at any full minute.
  if (isOff || profile.schedule?.length) deadlines.push(floorTo(now, MINUTE_MS) + MINUTE_MS);
  const quiet = (graded.length > 0 ? graded : machine).filter(({ fresh }) => !fresh);
  const isLearning = quiet.length > 0 && !quiet.some(({ overdue }) => overdue);
  return {
    readings,
    measures,
    health,
    fresh: machine.some(({ fresh }) => fresh),
    concern: concernOf(graded, health, isOff),
    quietReason: isOff ? 'off' : isLearning ? 'learning' : null,
    updated: machine.length > 0 ? Math.max(...machine.map(({ time }) => time)) : null,
    expires: Math.min(...deadlines),
  };
}

export const NO_READINGS = evaluateSensor({ readings: new Map() }, 0);
