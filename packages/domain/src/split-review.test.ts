import { expect, test } from 'vitest';
import { reviewSplit } from './split-review.ts';

const SINCE = {
  watchedMs: 6000,
  quietMs: 6000,
  hasReported: false,
  isReportingByException: false,
  hasSecondContinued: false,
  secondQuietMs: 6000,
  sendersIntervalMs: 0,
};
const REPORTED = { hasReported: true, watchedMs: 1000, quietMs: 0 };
const at = (value, ...seconds) => seconds.map((second) => ({ time: second * 1000, value }));
const FAST = at(2, 0, 1, 2, 3);
// Two sensors that read alike were both stored under the first.
const MIXED = at(2, 0, 0.2, 1, 1.2, 2, 2.2, 3, 4, 5);
const GOING_ON = { ...REPORTED, secondQuietMs: 500 };
const SLOW = at(2, 0, 900, 1800, 2700);

test.for([
  ['both continue with values far apart', at(2, 0, 1), at(20, 0.5), REPORTED, 'two sensors'],
  ['both continue with close values', FAST, at(2.2, 1.3, 2.3, 3.3), REPORTED, 'two sensors'],
  [
    'the first reports by exception and has another value',
    at(2, 0),
    at(2.2, 9),
    { isReportingByException: true },
    'two sensors',
  ],
  ['they contradict each other and stop', FAST, at(20, 1), {}, 'two sensors'],
  ['the first brings a copy', [...FAST, ...at(20, 4.1)], at(20, 4), REPORTED, 'one sensor'],
  ['the second fills a gap of the first', at(2, 0, 1, 2, 3, 5), at(20, 4), REPORTED, 'one sensor'],
  ['a spike in a gap may still continue', at(2, 0, 1, 2, 3, 5), at(20, 4), GOING_ON, 'wait'],
  ['one of two that read alike fails', MIXED, at(20, 3.2, 4.2), GOING_ON, 'two sensors'],
  [
    'two that read alike drift',
    MIXED,
    at(2.2, 3.2, 4.2, 5.2),
    { ...GOING_ON, sendersIntervalMs: 667 },
    'two sensors',
  ],
  ['the first has stopped', FAST, at(20, 4), {}, 'moved'],
  [
    'the second continues alone on a slow clock',
    FAST,
    at(20, 1, 2, 3, 4),
    { hasSecondContinued: true },
    'moved',
  ],
  ['the first has only just stopped', FAST, at(20, 4), { watchedMs: 1000 }, 'wait'],
  ['a slow first is not yet overdue', SLOW, at(20, 2710, 2711, 2712), { quietMs: 1_000_000 }, 'wait'],
  ['a slow first has missed two readings', SLOW, at(20, 3600, 4500), { quietMs: 2_300_000 }, 'moved'],
  ['neither has shown its interval', at(20, 0), at(2, 1), { quietMs: 600_000 }, 'wait'],
])('a split is reviewed when %s', ([, first, second, since, verdict]) => {
  expect(reviewSplit([{ parameter: '101', first, second }], { ...SINCE, ...since })).toBe(verdict);
});
