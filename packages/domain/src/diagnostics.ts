import { MINUTE_MS } from './reading-time.ts';

/** Describes how a sensor reports its battery. If `low` is null, the default for the unit applies. */
export interface Battery {
  unit: '%' | 'V';
  low: number | null;
}

/** The voltage suits the 3.6 V lithium cells of most industrial sensors. */
const DEFAULT_LOW = { '%': 20, V: 3.3 };
const MISSED_MESSAGES = 3;

export const lowBatteryBelow = ({ unit, low }: Battery): number => low ?? DEFAULT_LOW[unit];

export const isLowBattery = (value: number, battery: Battery): boolean => value < lowBatteryBelow(battery);

/**
 * Computes the rate of a sender that sent `count` messages between `since` and `last`. The rate is 0 once the sender
 * has stopped.
 */
export function messagesPerMinute(
  { count, since, last }: { count: number; since: number; last: number },
  now: number,
): number {
  if (count === 0 || now - last > Math.max(MINUTE_MS, (MISSED_MESSAGES * (last - since)) / count)) return 0;
  // A first burst is averaged over the time that has passed since, so that it does not look like a huge rate.
  return (count * MINUTE_MS) / Math.max(1000, last - since, Math.min(now - since, MINUTE_MS));
}
