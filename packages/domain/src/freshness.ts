export const DEFAULT_INTERVAL_MS = 1000;
export const MIN_STALE_AFTER_MS = 10_000;
/** In place of a reading's freshness: it belongs to history alone, however new it is. */
export const NEVER_LATEST = -1;
const MISSED_INTERVALS = 3;
const MIN_LIVE_AGE_MS = 60_000;

export function staleAfterMs(intervalMs: number): number {
  return Math.max(MIN_STALE_AFTER_MS, MISSED_INTERVALS * intervalMs);
}

export function isLate(time: number, arrival: number, intervalMs: number): boolean {
  return arrival - time >= Math.max(MIN_LIVE_AGE_MS, MISSED_INTERVALS * intervalMs);
}

export interface Delivery {
  time: number;
  arrival: number;
  /** A broker's replay of a retained message, which says nothing about the sensor now. */
  retained: boolean;
}

/**
 * Until when a latest reading may be shown as live. It counts from arrival, so a gateway whose clock
 * is up to a minute behind stays fresh. A reading that is not live gets 0: it never was fresh.
 */
export function freshUntil({ time, arrival, retained }: Delivery, intervalMs: number): number {
  return retained || isLate(time, arrival, intervalMs)
    ? 0
    : Math.min(arrival, time + MIN_LIVE_AGE_MS) + staleAfterMs(intervalMs);
}

/** `now` is the server's clock, never the screen's. */
export function isFresh(until: number, now: number): boolean {
  return now < until;
}
