import type { Limits, Thresholds } from './thresholds.ts';

export const HEALTH_METRICS = ['temperature', 'rms', 'peak'] as const;

export type HealthMetric = (typeof HEALTH_METRICS)[number];
export type Grade = 'Good' | 'Satisfactory' | 'Unsatisfactory';
export type HealthStatus = Grade | '-';

export interface Health {
  status: HealthStatus;
  reason: 'missing' | 'zero' | 'over-limit' | 'within-limits';
  /** The metrics that the reason is about. */
  metrics: HealthMetric[];
}

export function gradeValue(value: number, limits: Limits): Grade {
  if (value > limits.maxUnsat) return 'Unsatisfactory';
  return value > limits.maxSat ? 'Satisfactory' : 'Good';
}

/** A sensor is judged only on all three metrics: a missing or zero one leaves the status at '-'. */
export function assessHealth(values: Partial<Record<HealthMetric, number>>, thresholds: Thresholds): Health {
  const where = (test: (value: number, limits: Limits) => boolean): HealthMetric[] =>
    HEALTH_METRICS.filter((metric) => test(values[metric] ?? NaN, thresholds[metric]));

  const missing = where((value) => !Number.isFinite(value));
  if (missing.length > 0) return { status: '-', reason: 'missing', metrics: missing };

  const zero = where((value) => value === 0);
  if (zero.length > 0) return { status: '-', reason: 'zero', metrics: zero };

  for (const status of ['Unsatisfactory', 'Satisfactory'] as const) {
    const metrics = where((value, limits) => gradeValue(value, limits) === status);
    if (metrics.length > 0) return { status, reason: 'over-limit', metrics };
  }
  return { status: 'Good', reason: 'within-limits', metrics: [] };
}
