import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freshUntil, isFresh } from './freshness.ts';

const NOW = 1_800_000_000_000;
const QUARTER_HOUR = 900_000;

test.each([
  ['a reading at 1 Hz is fresh for 10 s', 0, 1000, 10_000],
  ['a slow sensor is fresh for three intervals', 0, QUARTER_HOUR, 3 * QUARTER_HOUR],
  ['a clock 59 s behind costs no freshness', 59_000, 1000, 10_000],
  [
    'a slow sensor that is two intervals late has one left',
    2 * QUARTER_HOUR,
    QUARTER_HOUR,
    QUARTER_HOUR + 60_000,
  ],
])('%s', (_title, ageMs, intervalMs, freshForMs) => {
  const until = freshUntil({ time: NOW - ageMs, arrival: NOW, retained: false }, intervalMs);
  expect([isFresh(until, NOW + freshForMs - 1), isFresh(until, NOW + freshForMs)]).toEqual([true, false]);
});

test('neither a retained replay nor a late reading is ever fresh', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3_600_000 }), fc.nat(), (intervalMs, extraMs) => {
      const late = NOW - Math.max(60_000, 3 * intervalMs) - extraMs;
      expect(freshUntil({ time: late, arrival: NOW, retained: false }, intervalMs)).toBe(0);
      expect(freshUntil({ time: NOW, arrival: NOW, retained: true }, intervalMs)).toBe(0);
    }),
    { seed: 2 },
  );
});
