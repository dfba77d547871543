import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onEachDatabase } from '../database/engines.fixture.ts';
import { RetentionClock } from './retention-clock.ts';

const START = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * DAY_MS;

/** Simulates nodes on one database, each with its own error in its wall clock. */
function nodesOn(database) {
  let [trueTime, errorMs] = [START, 0];
  vi.spyOn(Date, 'now').mockImplementation(() => trueTime + errorMs);
  vi.spyOn(performance, 'now').mockImplementation(() => trueTime - START);
  onTestFinished(() => vi.restoreAllMocks());
  return {
    pass: (spanMs) => (trueTime += spanMs),
    /** The returned function ticks, and returns how far the retention time is behind the true time. */
    start(ownErrorMs = 0) {
      const clock = new RetentionClock(database, async () => null);
      return async () => {
        errorMs = ownErrorMs;
        return trueTime - (await clock.tick());
      };
    },
  };
}

onEachDatabase((open) => {
  test('two nodes count running time once, and one with a wrong clock does not move the retention time', async () => {
    const { start, pass } = nodesOn(await open());
    const [right, wrong] = [start(), start(2 * YEAR_MS)];
    const lags = new Set();
    for (let ran = 0; ran < 3 * DAY_MS + HOUR_MS; ran += 10 * MINUTE_MS) {
      lags.add(await right());
      pass(5 * MINUTE_MS);
      lags.add(await wrong());
      pass(5 * MINUTE_MS);
    }
    expect(Math.min(...lags)).toBe(0);
    expect(Math.max(...lags)).toBeLessThanOrEqual(5 * MINUTE_MS);
  });

  test('the time of a long shutdown counts after three days of running, with restarts among them', async () => {
    const { start, pass } = nodesOn(await open());
    await start()();
    pass(YEAR_MS);
    const lags = [];
    for (let day = 0; day < 3; day++) {
      const tick = start();
      for (let ran = 0; ran < DAY_MS; ran += 10 * MINUTE_MS) await tick().then(() => pass(10 * MINUTE_MS));
      lags.push(await tick());
    }
    expect(lags).toEqual([YEAR_MS, YEAR_MS, 0]);
  });
});
