import type { Grade, Health, HealthMetric, Parameter, Thresholds } from '@thrum/domain';
import {
  assessHealth,
  DEFAULT_THRESHOLDS,
  gradeValue,
  HEALTH_METRICS,
  isFresh,
  METRIC_PARAMETERS,
} from '@thrum/domain';
import type { FrameSample } from '@thrum/protocol';
import type { Concern } from './concern.ts';

export interface LatestReading {
  value: number;
  time: number;
  freshUntil: number;
}

export type LatestReadings = ReadonlyMap<Parameter, LatestReading>;

export interface MetricState extends LatestReading {
  grade: Grade;
  fresh: boolean;
}

export interface SensorState {
  readings: LatestReadings;
  thresholds: Thresholds;
  metrics: Partial<Record<HealthMetric, MetricState>>;
  health: Health;
  /** At least one machine metric is live. Battery and signal say nothing about the machine. */
  fresh: boolean;
  concern: Concern;
  /** The time of the newest machine metric. */
  updated: number | null;
  /** When this judgement lapses if no reading comes. */
  expires: number;
}

/** Each parameter keeps its own newest reading. One sent again can only change how long it is fresh. */
export function withSample(readings: LatestReadings, sample: FrameSample): LatestReadings {
  const merged = new Map(readings);
  for (const [parameter, value] of Object.entries(sample.values)) {
    if (sample.time >= (merged.get(parameter)?.time ?? -Infinity)) {
      const freshUntil = sample.fresh_longer?.[parameter] ?? sample.fresh_until;
      merged.set(parameter, { value, time: sample.time, freshUntil });
    }
  }
  return merged;
}

/** Each metric counts alone here, so a hot machine that has stopped is not hidden behind its '-'. */
function concernOf(metrics: MetricState[], health: Health): Concern {
  for (const grade of ['Unsatisfactory', 'Satisfactory'] as const) {
    const over = metrics.filter((metric) => metric.grade === grade);
    if (over.length > 0) return over.some(({ fresh }) => fresh) ? grade : `stale-${grade}`;
  }
  if (metrics.some(({ fresh }) => !fresh)) return 'stale';
  return health.status === '-' ? 'unjudged' : 'Good';
}

/** The one place where the browser judges a sensor. `now` is on the server's clock. */
export function judgeSensor(readings: LatestReadings, now: number): SensorState {
  const thresholds = DEFAULT_THRESHOLDS;
  const metrics: SensorState['metrics'] = {};
  const values: Partial<Record<HealthMetric, number>> = {};
  for (const metric of HEALTH_METRICS) {
    const reading = readings.get(METRIC_PARAMETERS[metric]);
    if (!reading) continue;
    const grade = gradeValue(reading.value, thresholds[metric]);
    metrics[metric] = { ...reading, grade, fresh: isFresh(reading.freshUntil, now) };
    values[metric] = reading.value;
  }

  const health = assessHealth(values, thresholds);
  const machine = Object.values(METRIC_PARAMETERS).flatMap((parameter) => readings.get(parameter) ?? []);
  const deadlines = machine.map(({ freshUntil }) => freshUntil).filter((until) => isFresh(until, now));
  return {
    readings,
    thresholds,
    metrics,
    health,
    fresh: deadlines.length > 0,
    concern: concernOf(Object.values(metrics), health),
    updated: machine.length > 0 ? Math.max(...machine.map(({ time }) => time)) : null,
    expires: Math.min(...deadlines),
  };
}

export const NEVER_HEARD = judgeSensor(new Map(), 0);
