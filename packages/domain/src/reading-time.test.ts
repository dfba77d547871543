import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWrongClock, unixToMs } from './reading-time.ts';

test('seconds, ms, µs and ns of one moment all give that millisecond', () => {
  fc.assert(
    fc.property(fc.integer({ min: Date.UTC(2000, 0), max: Date.UTC(2100, 0) }), (ms) => {
      const spellings = [ms / 1000, ms, Number(`${ms}999`) - 1, Number(`${ms}000000`), Number(`${ms}700000`)];
      expect(spellings.map(unixToMs)).toEqual(Array(5).fill(ms));
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test('a clock is wrong before 2000 and over 60 s ahead', () => {
  const now = Date.UTC(2026, 0);
  const times = [Date.UTC(2000, 0) - 1, Date.UTC(2000, 0), now + 60_000, now + 60_001];
  expect(times.map((time) => isWrongClock(time, now))).toEqual([true, false, false, true]);
});
