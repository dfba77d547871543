import { isFresh, staleAfterMs } from './freshness.ts';
import { type Gauge, gaugesOf, gradeReading } from './gauges.ts';
import type { Grade } from './health.ts';
import { MAX_INTERVAL_MS } from './interval.ts';
import type { Parameter } from './parameters.ts';
import { isOffSchedule, type ScheduleEntry } from './schedule.ts';
import { assessSensor, type SensorHealth, type SensorProfile } from './sensor-health.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';
import { floorTo, MINUTE_MS } from './reading-time.ts';

/** A concern ranks sensors, most urgent first. A fault keeps its rank when it goes stale. */
export const CONCERNS = [
  'Unsatisfactory',
  'stale-Unsatisfactory',
  'Satisfactory',
  'stale-Satisfactory',
  'stale',
  'unjudged',
  'learning',
  'Good',
  'off',
] as const;
export type Concern = (typeof CONCERNS)[number];

/** These facts explain why a sensor is quiet. */
export interface QuietFacts {
  intervalPinned: boolean;
  gatewayOffline: boolean;
  /** The sensor or its machine is out of service. */
  outOfService: boolean;
  /** This is the schedule of the sensor's machine, in `timeZone`. */
  schedule: readonly ScheduleEntry[];
  timeZone: string;
}

export type StateProfile = SensorProfile & Partial<QuietFacts>;

export interface LatestReading {
  value: number;
  time: number;
  freshUntil: number;
  /** The parameter's interval is not known yet. */
  learning: boolean;
}

export type LatestReadings = ReadonlyMap<Parameter, LatestReading>;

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
const DISCOVERED: StateProfile = { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS };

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
function overdueAt({ time, freshUntil, learning }: LatestReading, profile: StateProfile): number {
  const isLearning = learning && !profile.intervalPinned && !profile.gatewayOffline;
  return isLearning ? time + staleAfterMs(MAX_INTERVAL_MS) : freshUntil;
}

function isMeantToBeOff(
  { outOfService, schedule = [], timeZone = 'UTC' }: StateProfile,
  now: number,
): boolean {
  return Number.isFinite(now) && (outOfService === true || isOffSchedule(schedule, now, timeZone));
}

/**
 * The browser evaluates the sensors that it shows with this function, and the server all the others. `now` is on the
 * server's clock. It is infinite while the server is unreachable, so that every reading is overdue and no quiet reason
 * applies.
 */
export function evaluateSensor(
  { readings }: Pick<SensorState, 'readings'>,
  now: number,
  profile = DISCOVERED,
): SensorState {
  const deadlines: number[] = [];
  const measures: Measure[] = [];
  const graded: GradedReading[] = [];
  const machine: GradedReading[] = [];
  // The server evaluates a whole plant when its first tab connects, and `flatMap` and object spreads made that slow.
  for (const gauge of gaugesOf(profile)) {
    const latest = readings.get(gauge.parameter);
    if (!latest) {
      if (gauge.expected) measures.push({ gauge, reading: undefined });
      continue;
    }
    const { value, time, freshUntil, learning } = latest;
    const fresh = isFresh(freshUntil, now);
    const deadline = fresh ? freshUntil : overdueAt(latest, profile);
    const overdue = now >= deadline;
    if (!overdue) deadlines.push(deadline);
    const reading = { value, time, freshUntil, learning, grade: gradeReading(gauge, value), fresh, overdue };
    measures.push({ gauge, reading });
    if (gauge.role === 'health') graded.push(reading);
    if (gauge.role !== 'device') machine.push(reading);
  }
  const health = assessSensor((parameter) => readings.get(parameter)?.value, profile);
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
