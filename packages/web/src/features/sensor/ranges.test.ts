import { expect, it } from 'vitest';
import { fittingRange, RANGES, timeTicks } from './ranges.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const NOW = Date.UTC(2026, 0, 8, 12);
const reading = (ageMs, freshMs) => ({ value: 1, time: NOW - ageMs, freshUntil: NOW - ageMs + freshMs });

it('opens on the shortest range that shows what the sensor has sent', () => {
  const latest = [
    undefined,
    reading(0, 10_000),
    reading(0, 45 * MINUTE),
    reading(9 * HOUR, 10_000),
    reading(999 * HOUR, 0),
  ];
  expect(latest.map((one) => fittingRange(one, NOW).key)).toEqual(['5m', '5m', '6h', '24h', '7d']);
});

it("puts a week's ticks on the plant's midnights", () => {
  const ticks = timeTicks(RANGES.at(-1), NOW, 7 * HOUR);
  expect(ticks).toEqual([1, 2, 3, 4, 5, 6, 7].map((day) => Date.UTC(2026, 0, day, 17)));
});
