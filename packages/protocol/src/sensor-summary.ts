import type { Concern, HealthStatus, SensorState } from '@thrum/domain';

/** A summary holds all that totals, filters and roll-ups need to know of a sensor. Most readings leave it unchanged. */
export interface SensorSummary {
  status: HealthStatus;
  fresh: boolean;
  concern: Concern;
  quiet_reason: SensorState['quietReason'];
  /** A parameter that sets the status has a reading, so the sensor counts as stale while the server is unreachable. */
  measured: boolean;
}

export interface SummaryGroup extends SensorSummary {
  sensors: string[];
}

const distinct = new Map<string, SensorSummary>();

/** Equal summaries are one object, so that they can be compared by reference. There are only a few dozen. */
export function sharedSummary({
  status,
  fresh,
  concern,
  quiet_reason,
  measured,
}: SensorSummary): SensorSummary {
  const key = `${status} ${fresh} ${concern} ${quiet_reason} ${measured}`;
  const summary = distinct.get(key) ?? { status, fresh, concern, quiet_reason, measured };
  distinct.set(key, summary);
  return summary;
}

export function summarize({ health, fresh, concern, quietReason, measures }: SensorState): SensorSummary {
  const measured = measures.some(({ gauge, reading }) => gauge.role === 'health' && reading);
  return sharedSummary({ status: health.status, fresh, concern, quiet_reason: quietReason, measured });
}

/** Returns the summary that `evaluateSensor` would give while the server is unreachable. */
export function unreachableSummary({ status, concern, measured }: SensorSummary): SensorSummary {
  const fault = (['Unsatisfactory', 'Satisfactory'] as const).find(
    (grade) => concern === grade || concern === `stale-${grade}`,
  );
  const stale = fault ? (`stale-${fault}` as const) : measured ? 'stale' : 'unjudged';
  return sharedSummary({ status, fresh: false, concern: stale, quiet_reason: null, measured });
}
