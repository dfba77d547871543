import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { ExpiryClock } from './expiry-clock.ts';

/** The returned function takes the true time and the wall clock's error, and returns the expiry clock's error. */
function timeline() {
  let moment = { wall: 0, monotonic: 0 };
  const clock = new ExpiryClock(() => moment);
  return (time, errorMs) => {
    moment = { wall: time + errorMs, monotonic: time };
    return clock.now() - time;
  };
}

test('a step ahead is followed only once it has lasted an hour without a break', () => {
  const errorAt = timeline();
  const far = 700 * DAY_MS;
  expect([errorAt(0, far), errorAt(MINUTE_MS, 0)]).toEqual([0, 0]);
  expect([errorAt(HOUR_MS, far), errorAt(2 * HOUR_MS - 1, far), errorAt(2 * HOUR_MS, far)]).toEqual([
    0,
    0,
    far,
  ]);
});

test('a small correction and a step back are followed at once, and so is the end of that step', () => {
  const errorAt = timeline();
  expect([errorAt(1, MINUTE_MS), errorAt(2, -DAY_MS), errorAt(3, 0)]).toEqual([MINUTE_MS, -DAY_MS, 0]);
});
