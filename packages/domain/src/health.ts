import type { Limits, Thresholds } from './thresholds.ts';

export const HEALTH_METRICS = ['temperature', 'rms', 'peak'] as const;

export type HealthMetric = (typeof HEALTH_METRICS)[number];
export type Grade = 'Good' | 'Satisfactory' | 'Unsatisfactory';
export type HealthStatus = Grade | '-';

export type HealthReason = 'missing' | 'zero' | 'over-limit' | 'within-limits';

export interface Health {
  status: HealthStatus;
  reason: HealthReason;
  /** The metrics that the reason is about. */
  metrics: HealthMetric[];
}

export function gradeValue(value: number, limits: Limits): Grade {
  if (value > limits.maxUnsat) return 'Unsatisfactory';
  return value > limits.maxSat ? 'Satisfactory' : 'Good';
}

/** The worst grade among some items, and those that have it unless it is Good. */
export function worstOf<Item>(
  all: readonly Item[],
  gradeOf: (item: Item) => Grade,
): { status: Grade; reason: HealthReason; items: Item[] } {
  for (const status of ['Unsatisfactory', 'Satisfactory'] as const) {
    const items = all.filter((item) => gradeOf(item) === status);
    if (items.length > 0) return { status, reason: 'over-limit', items };
  }
  return { status: 'Good', reason: 'within-limits', items: [] };
}

/** A T1 sensor is judged only on all three metrics: a missing or zero one leaves the status at '-'. */
export function assessHealth(values: Partial<Record<HealthMetric, number>>, thresholds: Thresholds): Health {
  const where = (test: (value: number) => boolean): HealthMetric[] =>
    HEALTH_METRICS.filter((metric) => test(values[metric] ?? NaN));

  const missing = where((value) => !Number.isFinite(value));
  if (missing.length > 0) return { status: '-', reason: 'missing', metrics: missing };

  const zero = where((value) => value === 0);
  if (zero.length > 0) return { status: '-', reason: 'zero', metrics: zero };

  const { status, reason, items } = worstOf(HEALTH_METRICS, (metric) =>
    gradeValue(values[metric] ?? NaN, thresholds[metric]),
  );
  return { status, reason, metrics: items };
}
