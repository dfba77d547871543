import { MINUTE_MS } from './reading-time.ts';

/** How a sensor reports its battery. `low` is null for its unit's default. */
export interface Battery {
  unit: '%' | 'V';
  low: number | null;
}

/** The voltage suits the 3.6 V lithium cells of most industrial sensors. */
const DEFAULT_LOW = { '%': 20, V: 3.3 };
const MISSED_MESSAGES = 3;

export const lowBatteryBelow = ({ unit, low }: Battery): number => low ?? DEFAULT_LOW[unit];

export const isLowBattery = (value: number, battery: Battery): boolean => value < lowBatteryBelow(battery);

/** Of a sender whose `count` messages came after `since`, the last at `last`. One that has stopped has no rate. */
export function messagesAMinute(
  { count, since, last }: { count: number; since: number; last: number },
  now: number,
): number {
  if (count === 0 || now - last > Math.max(MINUTE_MS, (MISSED_MESSAGES * (last - since)) / count)) return 0;
  // A first burst is spread over the time since.
  return (count * MINUTE_MS) / Math.max(1000, last - since, Math.min(now - since, MINUTE_MS));
}
