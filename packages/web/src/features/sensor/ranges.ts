import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import type { LatestReading } from '../../live/sensor-state.ts';

const DAY = { key: '24h', spanMs: DAY_MS, tickMs: 4 * HOUR_MS, tickPattern: 'HH:mm' } as const;
export const WEEK = { key: '7d', spanMs: 7 * DAY_MS, tickMs: DAY_MS, tickPattern: 'DD-MM' } as const;

export const RANGES = [
  { key: '5m', spanMs: 5 * MINUTE_MS, tickMs: MINUTE_MS, tickPattern: 'HH:mm' },
  { key: '1h', spanMs: HOUR_MS, tickMs: 10 * MINUTE_MS, tickPattern: 'HH:mm' },
  { key: '6h', spanMs: 6 * HOUR_MS, tickMs: HOUR_MS, tickPattern: 'HH:mm' },
  DAY,
  WEEK,
] as const;

export const HISTORY_RANGES = [
  DAY,
  WEEK,
  { key: '30d', spanMs: 30 * DAY_MS, tickMs: 5 * DAY_MS, tickPattern: 'DD-MM' },
  { key: '90d', spanMs: 90 * DAY_MS, tickMs: 15 * DAY_MS, tickPattern: 'DD-MM' },
  { key: '1y', spanMs: 365 * DAY_MS, tickMs: 73 * DAY_MS, tickPattern: 'DD-MM-YYYY' },
] as const;

export type Range = (typeof RANGES | typeof HISTORY_RANGES)[number];

const FRESH_SPANS_TO_SHOW = 5;

/** The shortest range with something in it: five minutes would be empty for a slow or a silent sensor. */
export function fittingRange(latest: LatestReading | undefined, now: number): Range {
  const neededMs = latest
    ? Math.max(now - latest.time, FRESH_SPANS_TO_SHOW * (latest.freshUntil - latest.time))
    : 0;
  return RANGES.find(({ spanMs }) => spanMs > neededMs) ?? WEEK;
}

/** Ticks on round times of the plant's clock, which is `offsetMs` ahead of UTC. */
export function timeTicks({ spanMs, tickMs }: Range, now: number, offsetMs: number): number[] {
  const last = floorTo(now + offsetMs, tickMs) - offsetMs;
  return Array.from({ length: spanMs / tickMs }, (_, index) => last - index * tickMs).reverse();
}
