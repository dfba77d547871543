import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assessHealth, HEALTH_METRICS } from './health.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

const seeded = { seed: 1, numRuns: 500 };
const running = fc.record({
  temperature: fc.double({ min: 1, max: 120, noNaN: true }),
  rms: fc.double({ min: 0.01, max: 15, noNaN: true }),
  peak: fc.double({ min: 0.01, max: 20, noNaN: true }),
});
const statusOf = (values) => assessHealth(values, DEFAULT_THRESHOLDS).status;
const rankOf = (values) => ['Good', 'Satisfactory', 'Unsatisfactory'].indexOf(statusOf(values));

test.each([
  [75, 5, 8, 'Good'],
  [75.01, 5, 8, 'Satisfactory'],
  [40, 5.01, 8, 'Satisfactory'],
  [85, 9, 12, 'Satisfactory'],
  [85.01, 1, 2, 'Unsatisfactory'],
  [40, 9.01, 2, 'Unsatisfactory'],
  [80, 1, 12.01, 'Unsatisfactory'],
  [-20, 1, 2, 'Good'],
])('%s °C, RMS %s and peak %s are %s', (temperature, rms, peak, status) => {
  expect(statusOf({ temperature, rms, peak })).toBe(status);
});

test('the reason names only the metrics that set the status', () => {
  expect(assessHealth({ temperature: 80, rms: 10, peak: 13 }, DEFAULT_THRESHOLDS)).toEqual({
    status: 'Unsatisfactory',
    reason: 'over-limit',
    metrics: ['rms', 'peak'],
  });
});

test('one missing, zero or non-numeric metric leaves the status at -, whatever the others are', () => {
  const spoilt = fc.constantFrom(undefined, 0, NaN, Infinity);
  fc.assert(
    fc.property(running, fc.constantFrom(...HEALTH_METRICS), spoilt, (values, metric, value) => {
      expect(assessHealth({ ...values, [metric]: value }, DEFAULT_THRESHOLDS)).toEqual({
        status: '-',
        reason: value === 0 ? 'zero' : 'missing',
        metrics: [metric],
      });
    }),
    seeded,
  );
});

test('a higher value never improves the status', () => {
  const rise = fc.double({ min: 0, max: 50, noNaN: true });
  fc.assert(
    fc.property(running, fc.constantFrom(...HEALTH_METRICS), rise, (values, metric, more) => {
      expect(rankOf({ ...values, [metric]: values[metric] + more })).toBeGreaterThanOrEqual(rankOf(values));
    }),
    seeded,
  );
});
