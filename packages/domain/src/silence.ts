import { staleAfterMs } from './freshness.ts';
import { MINUTE_MS } from './reading-time.ts';

/** Time for a gateway to find its way back, or for a backlog to drain. */
export const RETURN_GRACE_MS = MINUTE_MS;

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

/**
 * Whether a sensor's silence is its gateway's: nothing has come through that since about the sensor's own last
 * reading, and another of its sensors has missed a turn too. With one sensor there is no telling.
 * `lastHeard` counts every sensor of the gateway, and `neighbours` only those that should be reporting.
 */
export function isGatewayToBlame(
  silent: Hearing,
  neighbours: readonly Hearing[],
  { lastHeard, resumedAt }: { lastHeard: number; resumedAt: number },
  now: number,
): boolean {
  const missedTurnMs = ({ intervalMs }: Hearing): number => staleAfterMs(intervalMs) / 2;
  return (
    now - lastHeard > missedTurnMs(silent) &&
    neighbours.some((one) => now - Math.max(one.liveAt, resumedAt) > missedTurnMs(one))
  );
}
