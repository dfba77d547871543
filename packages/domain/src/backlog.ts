import { DEFAULT_INTERVAL_MS } from './freshness.ts';

/** What is known of a reading that has no time, and waited in a broker's queue. */
export interface QueuedReading {
  /** When Thrum stopped receiving, or null if that is not known. */
  outageStart: number | null;
  arrival: number;
  /** The time of its series' previous reading, or null if it has none. */
  previous: number | null;
  intervalMs: number | null;
  /** How many of its series' readings are known to be waiting, itself included. */
  waiting: number;
  /** The broker may hold more than those. */
  mayBeMore: boolean;
}

/**
 * A sensor is taken to have kept its interval through the outage, so one that died is dated up to its death. If its
 * interval is not known, or it sent more than that allows, its readings are spread evenly up to their arrival.
 */
export function estimateQueuedTime(reading: QueuedReading): number {
  const { outageStart, arrival, previous, waiting, mayBeMore } = reading;
  const intervalMs = reading.intervalMs ?? (mayBeMore ? DEFAULT_INTERVAL_MS : null);
  const start = outageStart ?? previous ?? arrival - (waiting + 1) * (intervalMs ?? DEFAULT_INTERVAL_MS);
  const from = Math.max(previous ?? -Infinity, start - (intervalMs ?? 0));
  const roomMs = Math.max(0, arrival - from);
  const gapMs = intervalMs === null ? roomMs / (waiting + 1) : Math.min(intervalMs, roomMs / waiting);
  return Math.round(from + gapMs);
}
