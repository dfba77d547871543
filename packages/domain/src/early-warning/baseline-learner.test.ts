import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../reading-time.ts';
import { BaselineLearner } from './baseline-learner.ts';

const START = Date.UTC(2026, 0, 1);
const STEP_MS = 730 * DAY_MS;

function run(watch, from, to, value) {
  for (let time = from; time < to; time += MINUTE_MS) {
    watch.followClock(time, 0);
    watch.take({ time, value });
  }
}

test.each([false, true])(
  'early warning goes on after a moment two years ahead (restarted meanwhile: %s)',
  (isRestarted) => {
    let watch = new BaselineLearner('vibration', { mounting: '', notBefore: 0, watch: null });
    const now = START + 8 * DAY_MS;
    run(watch, START, now, 2);
    const { trail } = watch.learned.watch.findings;

    watch.followClock(now + STEP_MS, STEP_MS);
    run(watch, now + STEP_MS, now + STEP_MS + 15 * MINUTE_MS, 2);
    if (isRestarted) watch = new BaselineLearner('vibration', structuredClone(watch.learned));
    expect(watch.followClock(now + 15 * MINUTE_MS, -STEP_MS)).toBe(true);
    if (!isRestarted) expect(watch.learned.watch.findings.trail).toEqual(trail);

    run(watch, now + 15 * MINUTE_MS, now + 180 * MINUTE_MS, 4);
    expect(watch.learned.watch.findings.warning.raised).toBeLessThan(now + 180 * MINUTE_MS);
  },
);
