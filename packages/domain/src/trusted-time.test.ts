import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from './reading-time.ts';
import { advanceTrustedTime, trustFrom } from './trusted-time.ts';

const START = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * DAY_MS;

/** Simulates a server whose wall clock differs from the true time by `errorMs`. */
function server() {
  let [state, trueTime] = [trustFrom(START), START];
  return {
    run(spanMs, errorMs = 0) {
      state = advanceTrustedTime(state, 0, trueTime + errorMs);
      for (let ran = 0; ran < spanMs; ran += MINUTE_MS) {
        trueTime += MINUTE_MS;
        state = advanceTrustedTime(state, MINUTE_MS, trueTime + errorMs);
      }
    },
    stayOff: (spanMs) => (trueTime += spanMs),
    lagMs: () => trueTime - state.time,
  };
}

test('a clock that is two years ahead over a weekend is never trusted, even across a restart', () => {
  const { run, stayOff, lagMs } = server();
  run(DAY_MS, 2 * YEAR_MS);
  stayOff(HOUR_MS);
  run(1.5 * DAY_MS, 2 * YEAR_MS);
  expect(lagMs()).toBe(HOUR_MS);
  run(3 * DAY_MS);
  expect(lagMs()).toBe(0);
});

test('jumps that are corrected in between do not add up to one that has lasted', () => {
  const { run, lagMs } = server();
  for (let day = 0; day < 10; day++) {
    run(DAY_MS, YEAR_MS);
    run(MINUTE_MS);
  }
  expect(lagMs()).toBe(0);
});

test('a long shutdown is trusted after three days of running', () => {
  const { run, stayOff, lagMs } = server();
  stayOff(YEAR_MS);
  run(3 * DAY_MS - MINUTE_MS);
  expect(lagMs()).toBe(YEAR_MS);
  run(MINUTE_MS);
  expect(lagMs()).toBe(0);
});

test('a wrong clock gains no trust from a shutdown just before it', () => {
  const { run, stayOff, lagMs } = server();
  stayOff(DAY_MS);
  run(3 * DAY_MS - HOUR_MS);
  run(2 * HOUR_MS, YEAR_MS);
  expect(lagMs()).toBe(0);
});

test('a computer that is off every night never falls further behind than its last three days of running', () => {
  const { run, stayOff, lagMs } = server();
  for (let day = 0; day < 60; day++) {
    stayOff(12 * HOUR_MS);
    run(12 * HOUR_MS);
  }
  expect(lagMs()).toBeLessThanOrEqual(3 * DAY_MS);
});

test('a clock that is years behind for a few minutes after a boot delays nothing', () => {
  const { run, lagMs } = server();
  run(5 * MINUTE_MS, -26 * YEAR_MS);
  run(MINUTE_MS);
  expect(lagMs()).toBe(0);
});

test('a step back that lasts is followed', () => {
  const { run, lagMs } = server();
  run(HOUR_MS, -YEAR_MS);
  expect(lagMs()).toBe(YEAR_MS);
});
