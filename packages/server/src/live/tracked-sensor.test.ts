import { DEFAULT_THRESHOLDS, evaluateSensor } from '@thrum/domain';
import { summarize } from '@thrum/protocol';
import { expect, it } from 'vitest';
import { TrackedSensor } from './tracked-sensor.ts';

const T1 = { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS };
const MONDAY = Date.UTC(2026, 0, 5);
const PARAMETERS = ['100', '101', '107', 'humidity', 'sound', 'battery'];
const VALUES = [0, 1, 1, 1, 2, 2, 2, 6, 10, 45, 80, 90];
const FRESH_MS = [0, 10_000, 600_000, 600_000, 600_000, 600_000];

it.each([
  ['a T1 sensor', T1],
  ['a mapped sensor', { ...T1, mapped: true }],
  ['a sensor that is out of service', { ...T1, outOfService: true }],
  ['a sensor with a schedule', { ...T1, schedule: [{ day: 'Monday', time: '00:20 - 00:50' }] }],
  [
    'a sensor with a range',
    { ...T1, type: 'x', declared: [{ name: 'humidity', unit: '', min: 1, max: 60 }] },
  ],
])('%s skips evaluations, and yet always has the summary that an evaluation gives', (_, profile) => {
  let seed = 1;
  const pick = (choices) => choices[(seed = (seed * 48_271) % 2_147_483_647) % choices.length];
  const sensor = new TrackedSensor(1, 'A', { profile });
  const STEPS = 3000;
  let [summary, evaluations] = [undefined, 0];
  for (let now = MONDAY; now < MONDAY + STEPS * 2000; now += 2000) {
    const reading = { parameter: pick(PARAMETERS), value: pick(VALUES), learning: pick([true, undefined]) };
    if (pick([true, false])) sensor.update({ ...reading, time: now, freshUntil: now + pick(FRESH_MS) });
    if (sensor.needsEvaluation(now)) [summary, evaluations] = [sensor.evaluate(now, 0), evaluations + 1];
    expect(summary).toBe(summarize(evaluateSensor({ readings: sensor.readings(0) }, now, profile)));
  }
  expect(evaluations).toBeLessThan(STEPS / 2);
});
