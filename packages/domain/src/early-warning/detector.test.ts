import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../reading-time.ts';
import { backtest } from './backtest.ts';
import { dayOf, readings, START } from './timeline.fixture.ts';
import { nextDetectorState, inferRunning } from './detector.ts';

const run = (kind, ...timeline) => backtest(kind, readings(...timeline));
const directions = ({ warnings }) => warnings.map(({ direction }) => direction);

describe('early warning of vibration', () => {
  it.each([0.05, 2.1, 77])('warns within an hour of a step of a fifth, from a level of %d', (level) => {
    const { warnings } = run('vibration', 5, (day) => level * (day < 3 ? 1 : 1.2));
    expect(warnings).toMatchObject([{ direction: 'up', cleared: null }]);
    expect(warnings[0].raised - START - 3 * DAY_MS).toBeGreaterThan(0);
    expect(warnings[0].raised - START - 3 * DAY_MS).toBeLessThanOrEqual(HOUR_MS);
  });

  it.each([
    [1000, 1],
    [15 * MINUTE_MS, 1],
    [HOUR_MS, 4],
  ])('with a reading every %d ms, warns within %d hours', (everyMs, hours) => {
    const { warnings } = run('vibration', 2.3, (day) => (day < 2 ? 2 : 2.5), { everyMs });
    expect(warnings).toHaveLength(1);
    expect(dayOf(warnings[0].raised)).toBeGreaterThan(2);
    expect(warnings[0].raised).toBeLessThanOrEqual(START + 2 * DAY_MS + hours * HOUR_MS);
  });

  it('is learning for a day', () => {
    expect(run('vibration', 0.99, () => 2).watch.findings.baseline).toBeNull();
    expect(run('vibration', 1.02, () => 2).watch.findings.baseline.level).toBeCloseTo(2, 1);
  });

  it('ignores a knock, a rough half hour, a drop, and a small change in a perfectly steady series', () => {
    const shape = (day) => (day === 2 ? 40 : day >= 3 && day < 3.02 ? 4 : day > 5 ? 1 : day > 4 ? 2.1 : 2);
    expect(run('vibration', 6, shape, { noise: 0 }).warnings).toEqual([]);
  });

  it.each([0.2, 0.3, 0.5])('ignores noise of up to %d of the level, and still detects a fault', (noise) => {
    const { warnings } = run('vibration', 61, (day) => (day < 60 ? 2 : 5), { noise });
    expect(warnings.map(({ raised }) => Math.floor(dayOf(raised)))).toEqual([60]);
  });

  it.each([0.1, 0.01, 0.002])('does not learn a rise of %d a day as normal', (rate) => {
    const { warnings } = run('vibration', 8 + 0.3 / rate, (day) => 2 * (1 + rate * day));
    expect(warnings).toMatchObject([{ direction: 'up', cleared: null }]);
    expect(warnings[0].level).toBeLessThan(2.6);
  });

  it('learns the running level of a machine that is mostly stopped, and takes two loads as normal', () => {
    const shape = (day) => (day % 1 > 0.4 ? 0.004 : day % 1 > 0.3 ? 0.3 : 0.2);
    const { warnings, watch } = run('vibration', 10, shape);
    expect(warnings).toEqual([]);
    expect(watch.findings.baseline.level).toBeCloseTo(0.2, 1);
  });

  it.each([0.2, 0.35])('learns the running level of a machine that runs %d of every 20 minutes', (share) => {
    const shape = (day) => ((day * 73) % 1 < share ? 2 : 0.06);
    const { warnings, watch } = run('vibration', 3, shape, { everyMs: MINUTE_MS });
    expect(warnings).toEqual([]);
    expect(watch.findings.baseline.level).toBeCloseTo(2, 1);
  });

  it('does not mistake normal running after a rough first hour for a stop', () => {
    const { watch } = run('vibration', 3, (day) => (day < 0.04 ? 12 : 2));
    expect(watch.findings.baseline.level).toBeCloseTo(2, 1);
  });

  it('does not warn of the usual level after weeks of light load', () => {
    const shape = (day) => (day > 10 && day < 50 ? 1 : 2);
    expect(run('vibration', 52, shape, { everyMs: HOUR_MS }).warnings).toEqual([]);
  });

  it('learns again when a machine is started for the first time since its sensor was fitted', () => {
    const { warnings, watch } = run('vibration', 5, (day) => (day < 2.5 ? 0.03 : 2));
    expect(warnings).toEqual([]);
    expect(watch.findings.baseline.level).toBeCloseTo(2, 1);
    expect(directions(run('vibration', 5, (day) => (day < 4 ? 0.03 : 2)))).toEqual(['up']);
  });

  it('keeps one warning through stops, silence and quiet hours, and clears after half a normal day', () => {
    const days = [2, 2, 2, 3, 0, 3, null, 3, 2, 2];
    const { warnings } = run('vibration', 10, (day) => (day > 7.2 && day < 7.6 ? 2 : days[Math.floor(day)]));
    expect(warnings).toHaveLength(1);
    expect(dayOf(warnings[0].cleared)).toBeCloseTo(8.5, 1);
  });
});

describe('early warning of temperature', () => {
  it.each(['temperature', 'unknown'])(
    'warns of a rise and of a lasting drop in a series of kind %s',
    (kind) => {
      const days = [60, 60, 72, 60, 40, 60];
      expect(directions(run(kind, 6, (day) => days[Math.floor(day)]))).toEqual(['up', 'down']);
    },
  );

  it('treats cooling to room temperature as a stop, unless the machine is known to run', () => {
    const cooled = [...readings(5, (day) => (day < 3 ? 55 : 24))];
    expect(directions(backtest('temperature', cooled))).toEqual([]);
    const running = cooled.map((reading) => ({ ...reading, running: true }));
    expect(directions(backtest('temperature', running))).toEqual(['down']);
  });

  it('follows the seasons, but not a cooler that fouls', () => {
    const everyMs = HOUR_MS;
    expect(directions(run('temperature', 365, (day) => 50 - 8 * Math.cos(day / 58), { everyMs }))).toEqual(
      [],
    );
    expect(directions(run('temperature', 60, (day) => 50 + 0.4 * day, { everyMs }))).toEqual(['up']);
  });

  it('never warns of a drop in a small number of unknown kind', () => {
    expect(directions(run('unknown', 5, (day) => (day < 3 ? 4 : 2)))).toEqual([]);
  });
});

describe('the state of a series', () => {
  it('stays small, and carries on the same after being stored as JSON', () => {
    const all = [...readings(100, (day) => (day < 99 ? 2 : 3), { everyMs: HOUR_MS })];
    const stored = all.reduce(
      (watch, one) => JSON.parse(JSON.stringify(nextDetectorState('vibration', watch, one))),
      null,
    );
    expect(stored).toEqual(backtest('vibration', all).watch);
    expect(JSON.stringify(stored).length).toBeLessThan(2000);
  });

  it('is unchanged by a reading that is no newer than the last', () => {
    const { watch } = run('vibration', 2, () => 2);
    expect(nextDetectorState('vibration', watch, { time: watch.time, value: 9 })).toBe(watch);
  });

  it('reports a stop to other series while its last reading is recent', () => {
    const { watch } = run('vibration', 2, (day) => (day < 1.9 ? 2 : 0.1));
    expect(inferRunning(watch, watch.time)).toBe(false);
    expect(inferRunning(watch, watch.time + DAY_MS)).toBeUndefined();
  });

  it("assumes that a stop lasts until a slow sensor's next reading", () => {
    const { watch } = run('vibration', 3, (day) => (day < 2.5 ? 2 : 0.1), { everyMs: 4 * HOUR_MS });
    expect(inferRunning(watch, watch.time + 4 * HOUR_MS)).toBe(false);
    expect(inferRunning(watch, watch.time + 8 * HOUR_MS)).toBeUndefined();
  });
});
