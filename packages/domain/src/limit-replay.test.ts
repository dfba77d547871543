import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_ALARM_SETTINGS, limitRuleFor } from './limit-alarm.ts';
import { LimitReplay } from './limit-replay.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

const rule = limitRuleFor(
  '101',
  { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS },
  DEFAULT_ALARM_SETTINGS,
);

function tallyOf(stretches, gapMs, skipping) {
  const replay = new LimitReplay(rule);
  let time = 0;
  for (const values of stretches) {
    const skips = skipping && replay.canSkip({ min: Math.min(...values), max: Math.max(...values) });
    for (const value of values) {
      time += gapMs;
      if (!skips) replay.add({ time, value });
    }
  }
  replay.waitUntil(time + gapMs);
  return replay.tally;
}

test('a lone spike is not counted, and an alarm that worsens counts once', () => {
  const held = (value) => Array(60).fill(value);
  const stretches = [[1, 20, 1], held(1), held(6), held(10), held(1), held(6)];
  expect(tallyOf(stretches, 1000, false)).toEqual({ alarms: 2, critical: 1 });
});

test('skipping by minimum and maximum never changes the count', () => {
  const stretch = fc
    .subarray([1, 4.95, 6, 10], { minLength: 1, maxLength: 2 })
    .chain((levels) => fc.array(fc.constantFrom(...levels), { minLength: 1, maxLength: 15 }));
  fc.assert(
    fc.property(
      fc.array(stretch, { size: 'medium' }),
      fc.constantFrom(1000, 2500, 900_000),
      (stretches, gapMs) => {
        expect(tallyOf(stretches, gapMs, true)).toEqual(tallyOf(stretches, gapMs, false));
      },
    ),
    { numRuns: 500 },
  );
});
