import { staleAfterMs } from './freshness.ts';
import { MINUTE_MS } from './reading-time.ts';

/** After an outage, a gateway gets this long to reconnect and to deliver its backlog. */
export const RETURN_GRACE_MS = MINUTE_MS;
/** A sensor's alarm waits at most this long for another sensor to show whether their gateway still works. */
const MAX_WAIT_MS = 30_000;

export interface ReportingState {
  /** The sensor's last live reading arrived at this time. The value is 0 if none has arrived since Thrum started. */
  liveAt: number;
  intervalMs: number;
  /** The sensor never counts as silent before this time. */
  graceUntil: number;
}

export function graceAfter(time: number, intervalMs: number): number {
  return time + Math.max(RETURN_GRACE_MS, staleAfterMs(intervalMs));
}

/**
 * Returns the time from which a sensor counts as silent. `resumedAt` is when Thrum or the gateway last came back from
 * an outage, and silence before then is not the sensor's fault.
 */
export function silentFrom({ liveAt, intervalMs, graceUntil }: ReportingState, resumedAt: number): number {
  const wasCutOff = liveAt < resumedAt;
  return Math.max(
    graceUntil,
    wasCutOff ? graceAfter(resumedAt, intervalMs) : liveAt + staleAfterMs(intervalMs),
  );
}

/** After this long without a reading, a sensor has skipped at least one. */
export const missedReadingMs = ({ intervalMs }: ReportingState): number => staleAfterMs(intervalMs) / 2;

/** Describes the gateway of a silent sensor. */
interface GatewayEvidence {
  /** The last live reading of any sensor came through the gateway at this time. */
  lastReceivedAt: number;
  resumedAt: number;
  /** These are the gateway's other sensors that should be reporting. */
  others: readonly ReportingState[];
  /** The gateway also has a sensor that fell silent earlier, while the gateway still worked. */
  hasDeadSensor: boolean;
}

/**
 * Decides whether a silent sensor or its gateway has failed. The gateway has failed if nothing has come through it
 * since about the sensor's last reading, and either a second sensor has missed a reading or all other sensors were
 * silent already. The result is `undecided` while a second sensor's next reading is due soon. If a gateway has only one
 * sensor, the two faults look the same, and the sensor is reported.
 */
export function findSilenceCause(
  silent: ReportingState,
  { lastReceivedAt, resumedAt, others, hasDeadSensor }: GatewayEvidence,
  now: number,
): 'sensor' | 'gateway' | 'undecided' {
  if (now - lastReceivedAt <= missedReadingMs(silent)) return 'sensor';
  if (others.length === 0) return hasDeadSensor ? 'gateway' : 'sensor';
  const settledAt = others.reduce(
    (soonest, one) => Math.min(soonest, Math.max(one.liveAt, resumedAt) + missedReadingMs(one)),
    Infinity,
  );
  if (now > settledAt) return 'gateway';
  return settledAt - silentFrom(silent, resumedAt) <= MAX_WAIT_MS ? 'undecided' : 'sensor';
}
