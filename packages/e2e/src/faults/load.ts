import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';

const TEMPERATURE = 100;
const MAX_ROUNDS = 1500;
const ROUND_MS = 50;
const MAX_UNACKNOWLEDGED = 1000;
const LATE_BY_MS = 6 * 60_000;
const LATE_STEP_MS = 200;
const LONG_POLL = { timeout: 60_000, interval: 250 };

const codes = (prefix, count) => Array.from({ length: count }, (_, number) => `${prefix}-${number}`);

/**
 * Publishes at QoS 1 for every sensor in each round, until told to finish. No two readings share a value.
 * Every other round is minutes old, so that history has old minutes to fold while the load runs.
 */
export function startLoad(gateway, { name, timed, untimed = 0 }) {
  const timedSensors = codes(`${name}-TIMED`, timed);
  const untimedSensors = codes(`${name}-UNTIMED`, untimed);
  const acknowledged = new Map([...timedSensors, ...untimedSensors].map((sensor) => [sensor, []]));
  const started = Date.now();
  const failures = [];
  let sentCount = 0;
  let acknowledgedCount = 0;
  let isRunning = true;

  function publish(sensor, time) {
    // The value counts in thousandths, so that it stays a temperature that a sensor could read.
    const value = ++sentCount / 1000;
    gateway.publish(sensor, { time, [TEMPERATURE]: value }).then(
      () => {
        acknowledged.get(sensor).push({ time, value });
        acknowledgedCount++;
      },
      (error) => failures.push(error),
    );
  }

  async function publishRounds() {
    for (let round = 0; isRunning && round < MAX_ROUNDS;) {
      if (sentCount - acknowledgedCount < MAX_UNACKNOWLEDGED) {
        const time = round % 2 === 0 ? Date.now() : started - LATE_BY_MS + round * LATE_STEP_MS;
        for (const sensor of timedSensors) publish(sensor, time);
        for (const sensor of untimedSensors) publish(sensor, undefined);
        round++;
      }
      await sleep(ROUND_MS);
    }
  }

  const publishing = publishRounds();
  onTestFinished(() => void (isRunning = false));

  return {
    /** This holds each sensor's acknowledged readings so far. */
    acknowledged,

    /** Waits until the broker has acknowledged that many more rounds. */
    async advance(rounds) {
      const target = acknowledgedCount + rounds * acknowledged.size;
      await expect
        .poll(() => acknowledgedCount, { ...LONG_POLL, interval: 7 })
        .toBeGreaterThanOrEqual(target);
    },

    /** Stops, waits until Thrum has stored everything, and returns each sensor's acknowledged readings. */
    async finish(api) {
      isRunning = false;
      await publishing;
      await expect.poll(() => acknowledgedCount + failures.length, LONG_POLL).toBe(sentCount);
      expect(failures).toEqual([]);

      // An outside broker acknowledges before Thrum has a message, but it keeps their order.
      await gateway.publish(`${name}-LAST`, { time: started, [TEMPERATURE]: 1 });
      await expect.poll(() => api.readings(`${name}-LAST`, TEMPERATURE), LONG_POLL).toHaveLength(1);
      return acknowledged;
    },
  };
}
