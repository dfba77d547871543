// Tells a gateway whose clock has stepped back from one that sends backfill. Both send times older than the latest.
import { isLate } from './freshness.ts';
import { MAX_AHEAD_MS } from './reading-time.ts';

/** A time in whole seconds, with the delay on its way, is this close to its arrival when the clock is right. */
const ON_TIME_MS = 2000;
const SHORTEST_RUN_MS = 1500;
/** How far the times of a run may stray from the pace of their arrivals: by a rounded second, or by a share. */
const PACE_TOLERANCE = { ms: 1000, share: 0.1 };

/** A message whose newest time for a series is older than the series' latest reading. */
export interface OlderMessage {
  time: number;
  arrival: number;
}

/** The latest reading is dated so far ahead that only a clock which has since stepped back can have done it. */
export function isDatedInFuture(latestTime: number, now: number): boolean {
  return latestTime > now + MAX_AHEAD_MS;
}

/**
 * The latest reading came from a clock that ran ahead, and this message comes from one that is right. One that waited
 * in a broker's queue may have been sent at any time from `sentAfter` on.
 */
export function correctsFastClock(
  { time, arrival }: OlderMessage,
  latestTime: number,
  sentAfter = arrival,
): boolean {
  if (isDatedInFuture(latestTime, arrival)) return !isLate(time, arrival, 0);
  return latestTime - arrival > ON_TIME_MS && time >= sentAfter - ON_TIME_MS && time <= arrival + ON_TIME_MS;
}

/**
 * Follows a run of older messages with no newer reading between them. Backfill is sent faster than it was measured.
 * So if the run's times keep pace with its arrivals for about an interval, they are the present on a clock that has
 * stepped back. Otherwise this gives the message from which to go on watching.
 */
export function followOlderMessages(
  first: OlderMessage | null,
  next: OlderMessage,
  intervalMs: number,
): OlderMessage | 'stepped back' {
  if (!first || next.time < first.time) return next;
  const elapsedMs = next.arrival - first.arrival;
  // A gateway may send several readings at once, so only the start of the next burst shows the pace.
  if (elapsedMs < SHORTEST_RUN_MS) return first;
  const advancedMs = next.time - first.time;
  if (Math.abs(advancedMs - elapsedMs) > Math.max(PACE_TOLERANCE.ms, PACE_TOLERANCE.share * elapsedMs))
    return next;
  return advancedMs > 0 && elapsedMs >= intervalMs / 2 ? 'stepped back' : first;
}
