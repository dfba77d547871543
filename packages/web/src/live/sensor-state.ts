import type { Grade, Parameter, SensorHealth, SensorProfile } from '@thrum/domain';
import { assessSensor, DEFAULT_THRESHOLDS, isFresh } from '@thrum/domain';
import type { FrameSample } from '@thrum/protocol';
import type { Concern } from './concern.ts';
import { type Gauge, gaugesOf, gradeOn } from './gauges.ts';

export interface LatestReading {
  value: number;
  time: number;
  freshUntil: number;
}

export type LatestReadings = ReadonlyMap<Parameter, LatestReading>;

export interface GradedReading extends LatestReading {
  grade: Grade;
  fresh: boolean;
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
  /** The time of the newest machine metric. */
  updated: number | null;
  /** When this judgement lapses if no reading comes. */
  expires: number;
}

/** For a code that is heard before the plant lists it. */
const DISCOVERED: SensorProfile = { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS };

/** Each parameter keeps its own newest reading, unless the server says that an older one replaces it. */
export function withSample(readings: LatestReadings, sample: FrameSample): LatestReadings {
  const merged = new Map(readings);
  for (const [parameter, value] of Object.entries(sample.values)) {
    if (sample.time >= (merged.get(parameter)?.time ?? -Infinity) || sample.replaces?.includes(parameter)) {
      const freshUntil = sample.fresh_longer?.[parameter] ?? sample.fresh_until;
      merged.set(parameter, { value, time: sample.time, freshUntil });
    }
  }
  return merged;
}

/** Each metric counts alone here, so a hot machine that has stopped is not hidden behind its '-'. */
function concernOf(judged: GradedReading[], health: SensorHealth): Concern {
  for (const grade of ['Unsatisfactory', 'Satisfactory'] as const) {
    const over = judged.filter((reading) => reading.grade === grade);
    if (over.length > 0) return over.some(({ fresh }) => fresh) ? grade : `stale-${grade}`;
  }
  if (judged.some(({ fresh }) => !fresh)) return 'stale';
  return health.status === '-' ? 'unjudged' : 'Good';
}

/** The one place where the browser judges a sensor. `now` is on the server's clock. */
export function judgeSensor(
  { readings }: Pick<SensorState, 'readings'>,
  now: number,
  profile = DISCOVERED,
): SensorState {
  const measures = gaugesOf(profile).flatMap((gauge): Measure | [] => {
    const latest = readings.get(gauge.parameter);
    if (!latest) return gauge.expected ? { gauge, reading: undefined } : [];
    const grade = gradeOn(gauge, latest.value, profile);
    return { gauge, reading: { ...latest, grade, fresh: isFresh(latest.freshUntil, now) } };
  });
  const health = assessSensor((parameter) => readings.get(parameter)?.value, profile);
  const judged = measures.flatMap(({ gauge, reading }) => (gauge.role === 'health' && reading) || []);
  const machine = measures.flatMap(({ gauge, reading }) => (gauge.role !== 'device' && reading) || []);
  const deadlines = measures.flatMap(({ reading }) => (reading?.fresh ? reading.freshUntil : []));
  return {
    readings,
    measures,
    health,
    fresh: machine.some(({ fresh }) => fresh),
    concern: concernOf(judged, health),
    updated: machine.length > 0 ? Math.max(...machine.map(({ time }) => time)) : null,
    expires: Math.min(...deadlines),
  };
}

export const NEVER_HEARD = judgeSensor({ readings: new Map() }, 0);
