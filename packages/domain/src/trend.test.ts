import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planTrend, summaryOf, trendPoints } from './trend.ts';

const from = fc.integer({ min: 1.7e12, max: 1.8e12 });
const span = fc.oneof(fc.nat(5000), fc.nat(86_400_000), fc.integer({ min: 0, max: 4e10 }));
const points = fc.integer({ min: 1, max: 2000 });

test('a grid covers its range in at most the points asked for, none over twice its share', () => {
  fc.assert(
    fc.property(from, span, points, (from, span, points) => {
      const { origin, widthMs, resolutionMs } = planTrend(from, from + span, points);
      expect(origin).toBeLessThanOrEqual(from);
      expect(origin + points * widthMs).toBeGreaterThan(from + span);
      expect(widthMs).toBeLessThanOrEqual(Math.max(1, (2 * span) / points));
      expect([origin % resolutionMs, widthMs % resolutionMs]).toEqual([0, 0]);
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test('a year is read from hours, a day from minutes and five minutes raw', () => {
  const resolutionOf = (span) => planTrend(1.7e12, 1.7e12 + span, 500).resolutionMs;
  expect([365 * 86_400_000, 86_400_000, 300_000].map(resolutionOf)).toEqual([3_600_000, 60_000, 1]);
});

test('the highest and lowest readings show at every zoom', () => {
  const offsets = fc.array(fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.integer()), {
    minLength: 1,
  });
  fc.assert(
    fc.property(from, span, points, offsets, (from, span, points, offsets) => {
      const readings = offsets.map(([share, value]) => ({ time: from + Math.floor(share * span), value }));
      const trend = trendPoints(readings.map(summaryOf), planTrend(from, from + span, points));
      const values = readings.map(({ value }) => value);
      expect(Math.max(...trend.map(({ max }) => max))).toBe(Math.max(...values));
      expect(Math.min(...trend.map(({ min }) => min))).toBe(Math.min(...values));
      expect(trend.reduce((total, { count }) => total + count, 0)).toBe(readings.length);
    }),
    { seed: 6, numRuns: 500 },
  );
});
