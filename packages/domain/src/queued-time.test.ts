import { expect, test } from 'vitest';
import { estimateQueuedTime } from './queued-time.ts';

/** Returns the estimated times, in seconds, of `count` readings that were queued from second 100 to second 220. */
function timesOf(count, known) {
  let { previous = null } = known;
  return Array.from({ length: count }, (_, n) => {
    const usual = { outageStart: 100_000, arrival: 220_000, intervalMs: null, mayBeMore: false };
    previous = estimateQueuedTime({ ...usual, ...known, previous, waiting: count - n });
    return previous / 1000;
  });
}

test.each([
  [
    'keeps its interval, and so ends where the sensor died',
    3,
    { previous: 95_000, intervalMs: 10_000 },
    [105, 115, 125],
  ],
  [
    'is compressed if it holds more than its interval allows',
    3,
    { previous: 100_000, intervalMs: 60_000 },
    [140, 180, 220],
  ],
  [
    'begins with the outage if the sensor was silent before',
    2,
    { previous: 0, intervalMs: 10_000 },
    [100, 110],
  ],
  ['is spread evenly if the interval is not known', 3, {}, [130, 160, 190]],
  ['leaves room if more may follow', 2, { mayBeMore: true }, [100, 101]],
  ['ends at its arrival if nothing is known', 2, { outageStart: null }, [218, 219]],
])('a backlog %s', (_, count, known, times) => {
  expect(timesOf(count, known)).toEqual(times);
});
