import { DAY_MS, MINUTE_MS } from '../reading-time.ts';
import type { DetectorReading } from './detector.ts';

export const START = Date.UTC(2026, 0, 5);

/**
 * `shape` returns the value on a day, or null for no reading. Each value varies at random by up to the share `noise`.
 */
export function* readings(
  days: number,
  shape: (day: number) => number | null,
  { everyMs = 10 * MINUTE_MS, noise = 0.04 } = {},
): Generator<DetectorReading> {
  let seed = 1;
  for (let elapsed = 0; elapsed < days * DAY_MS; elapsed += everyMs) {
    seed = (seed * 48_271) % 2_147_483_647;
    const value = shape(elapsed / DAY_MS);
    if (value !== null) yield { time: START + elapsed, value: value * (1 + noise * (seed / 2 ** 30 - 1)) };
  }
}

export const dayOf = (time: number): number => (time - START) / DAY_MS;
