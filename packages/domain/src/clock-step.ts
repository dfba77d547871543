// This file distinguishes a gateway whose clock has stepped back from one that sends backfill. Both send times that are
// older than the latest reading.
import { isLate } from './freshness.ts';
import { MAX_AHEAD_MS } from './reading-time.ts';

/**
 * If the sender's clock is right, a timestamp is this close to its arrival, allowing for whole seconds and network
 * delay.
 */
const ON_TIME_MS = 2000;
const MIN_RUN_MS = 1500;
/**
 * A run's timestamps may differ from the pace of its arrivals by a rounded second, or by this share if that is more.
 */
const PACE_TOLERANCE = { ms: 1000, share: 0.1 };

/** Describes a message whose newest time for a series is older than the series' latest reading. */
export interface OlderMessage {
  time: number;
  arrival: number;
}

/** Checks whether the latest reading is dated so far ahead that the clock must have stepped back since. */
export function isDatedInFuture(latestTime: number, now: number): boolean {
  return latestTime > now + MAX_AHEAD_MS;
}

/**
 * Checks whether the latest reading came from a clock that ran ahead, and this message from a clock that is right. A
 * message that waited in a broker's queue may have been sent at any time from `sentAfter` on.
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
 * Follows a run of older messages with no newer reading between them. Backfill is sent faster than it was measured. So
 * if the run's timestamps keep pace with its arrivals for about an interval, the clock has stepped back. Otherwise the
 * function returns the message that the caller passes as `first` next time.
 */
export function followOlderMessages(
  first: OlderMessage | null,
  next: OlderMessage,
  intervalMs: number,
): OlderMessage | 'stepped back' {
  if (!first || next.time < first.time) return next;
  const elapsedMs = next.arrival - first.arrival;
  // A gateway may send several readings at once, so only the start of the next burst shows the pace.
  if (elapsedMs < MIN_RUN_MS) return first;
  const advancedMs = next.time - first.time;
  if (Math.abs(advancedMs - elapsedMs) > Math.max(PACE_TOLERANCE.ms, PACE_TOLERANCE.share * elapsedMs))
    return next;
  return advancedMs > 0 && elapsedMs >= intervalMs / 2 ? 'stepped back' : first;
}
