import { DEFAULT_INTERVAL_MS } from './freshness.ts';

/** Describes a reading that has no timestamp and waited in a broker's queue. */
interface QueuedReading {
  /** Thrum stopped receiving at this time. The value is null if the time is not known. */
  outageStart: number | null;
  arrival: number;
  /** The previous reading of the same series has this time. The value is null for a new series. */
  previous: number | null;
  intervalMs: number | null;
  /** This many readings of the series are known to be queued, including this one. */
  waiting: number;
  /** The broker may hold more readings than `waiting` counts. */
  mayBeMore: boolean;
}

/**
 * Estimates when a queued reading was measured. The sensor is assumed to have kept its interval through the outage, so
 * the readings of a sensor that died end at its death. If the interval is not known, or there are more readings than it
 * allows, the readings are spread evenly up to their arrival.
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
