import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gapsFromInterval, learnedInterval, learnFromGap } from './interval.ts';

function after(gaps, recent = []) {
  const learned = { gapsMs: recent, intervalMs: learnedInterval(recent), steadyGaps: 0 };
  for (const gap of gaps) learnFromGap(learned, gap);
  return learned.intervalMs;
}

test('the interval is unknown until three gaps have been seen', () => {
  expect([after([]), after([5000, 5000]), after([5000, 5000, 5000])]).toEqual([null, null, 5000]);
});

test('one outage or burst does not move a known interval, also just after a restart', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3_600_000 }), fc.integer({ min: 1 }), (interval, odd) => {
      expect(after([interval, interval, odd])).toBe(interval);
      expect(after([odd], gapsFromInterval(interval))).toBe(interval);
    }),
    { seed: 3 },
  );
});

test('a new rate is learned within four readings, however long the old one lasted', () => {
  expect(after([...Array(1000).fill(1000), ...Array(4).fill(900_000)])).toBe(900_000);
});

test('jitter leaves a steady interval alone, and a slow drift is followed to within the jitter', () => {
  expect(after([...Array(10).fill(1000), ...Array(50).fill(1020)])).toBe(1000);
  const drifted = after(Array.from({ length: 1001 }, (_, n) => 1000 + n));
  expect(drifted).toBeGreaterThan(1900);
  expect(drifted).toBeLessThanOrEqual(2000);
});
