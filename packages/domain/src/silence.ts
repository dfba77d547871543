import { staleAfterMs } from './freshness.ts';
import { MINUTE_MS } from './reading-time.ts';

/** Time for a gateway to find its way back, or for a backlog to drain. */
export const RETURN_GRACE_MS = MINUTE_MS;
/** A sensor's alarm waits at most this long for another sensor to show whether their gateway still works. */
const LONGEST_WAIT_MS = 30_000;

export interface Hearing {
  /** When its last live reading arrived; 0 if it has had none since Thrum started. */
  liveAt: number;
  intervalMs: number;
  /** It is not missed before this, whatever else holds. */
  excusedUntil: number;
}

export function graceAfter(time: number, intervalMs: number): number {
  return time + Math.max(RETURN_GRACE_MS, staleAfterMs(intervalMs));
}

/** `resumedAt` is when Thrum, or the sensor's gateway, could last hear again: silence before that is not the sensor's. */
export function silentFrom({ liveAt, intervalMs, excusedUntil }: Hearing, resumedAt: number): number {
  const wasCutOff = liveAt < resumedAt;
  return Math.max(
    excusedUntil,
    wasCutOff ? graceAfter(resumedAt, intervalMs) : liveAt + staleAfterMs(intervalMs),
  );
}

/** After this long without a reading, a sensor has skipped at least one. */
export const missedTurnMs = ({ intervalMs }: Hearing): number => staleAfterMs(intervalMs) / 2;

/** What is known of a gateway, apart from the one silent sensor that is being judged. */
export interface GatewayEvidence {
  /** When the last live reading of any sensor came through it. */
  lastHeard: number;
  resumedAt: number;
  /** Its other sensors that should be reporting. */
  others: readonly Hearing[];
  /** It also has a sensor that fell silent earlier, while the gateway still worked. */
  hasDeadSensor: boolean;
}

/**
 * Says whose fault a sensor's silence is. The gateway is to blame if nothing has come through it since about the
 * sensor's last reading, and either a second sensor has missed a turn or every other sensor was silent already.
 * The answer is `undecided` while a second sensor is about to settle it. If a gateway has only one sensor, the two
 * faults cannot be told apart, and the sensor is blamed.
 */
export function blameForSilence(
  silent: Hearing,
  { lastHeard, resumedAt, others, hasDeadSensor }: GatewayEvidence,
  now: number,
): 'sensor' | 'gateway' | 'undecided' {
  if (now - lastHeard <= missedTurnMs(silent)) return 'sensor';
  if (others.length === 0) return hasDeadSensor ? 'gateway' : 'sensor';
  const settledAt = others.reduce(
    (soonest, one) => Math.min(soonest, Math.max(one.liveAt, resumedAt) + missedTurnMs(one)),
    Infinity,
  );
  if (now > settledAt) return 'gateway';
  return settledAt - silentFrom(silent, resumedAt) <= LONGEST_WAIT_MS ? 'undecided' : 'sensor';
}
