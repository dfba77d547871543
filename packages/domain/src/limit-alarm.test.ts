import { expect, test } from 'vitest';
import { alarmState, decideAlarmOutcome } from './alarm-state.ts';
import {
  DEFAULT_ALARM_SETTINGS,
  limitRuleFor,
  limitStateAt,
  nextLimitState,
  shiftLimitState,
  WITHIN_LIMITS,
} from './limit-alarm.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

const T1 = { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS };
const RMS = limitRuleFor('101', T1, DEFAULT_ALARM_SETTINGS);

/** Lists each change of severity as 'second severity'. `valueAt` returns undefined for a second with no reading. */
function timeline(seconds, valueAt, { rule = RMS, liveAt = () => true } = {}) {
  const changes = [];
  let state = WITHIN_LIMITS;
  for (let second = 0; second <= seconds; second++) {
    const [time, value, before] = [second * 1000, valueAt(second), state.severity];
    state =
      value === undefined
        ? limitStateAt(state, time)
        : nextLimitState(state, { time, value, live: liveAt(second) }, rule, time);
    if (state.severity !== before) changes.push(`${second} ${state.severity ?? 'clear'}`);
  }
  return changes;
}
const steps = (values) => (second) => Object.entries(values).findLast(([from]) => second >= from)[1];
const every = (seconds, valueAt) => (second) => (second % seconds === 0 ? valueAt(second) : undefined);

test('at 1 Hz an alarm is raised after 3 s, worsens, keeps its worst severity, and clears 10 s after the return', () => {
  expect(timeline(100, steps({ 0: 2, 10: 6, 20: 10, 30: 6, 40: 2 }))).toEqual([
    '13 warning',
    '23 critical',
    '50 clear',
  ]);
});

test('a jump past both limits is one critical alarm, and a lone spike or a value on the limit is none', () => {
  expect(timeline(20, steps({ 0: 2, 5: 20 }))).toEqual(['8 critical']);
  expect(timeline(60, steps({ 0: 2, 5: 20, 6: 2, 30: 5 }))).toEqual([]);
});

test('a sensor that reports every 15 minutes raises on one reading and clears on two', () => {
  expect(timeline(3600, every(900, steps({ 0: 2, 900: 6, 1800: 2 })))).toEqual(['903 warning', '2700 clear']);
});

test.each([
  ['inside the dead band', (second) => 5 + 0.08 * Math.sin(second / 40)],
  ['from one reading to the next', (second) => (second % 2 ? 4 : 6)],
  ['with noise', (second) => 5 + Math.sin(second ** 2)],
  ['every 15 minutes', every(900, (second) => (second % 1800 ? 4 : 6))],
])('a value that wavers %s for an hour is raised once and never cleared', (_, valueAt) => {
  expect(timeline(3600, valueAt)).toEqual([expect.stringContaining('warning')]);
});

test('a slow, wide swing lengthens the off delay until the alarm stays active', () => {
  const changes = timeline(3600, (second) => 5 + Math.sin((second * Math.PI) / 30));
  expect(changes.length).toBeLessThanOrEqual(5);
  expect(Number.parseInt(changes.at(-1))).toBeLessThan(180);
  expect(changes.at(-1)).toContain('warning');
});

test('neither silence nor late readings clear an alarm, though a late reading can raise one', () => {
  expect(timeline(9999, steps({ 0: 6, 5: undefined }))).toEqual(['3 warning']);
  expect(timeline(200, steps({ 0: 6, 5: 2 }), { liveAt: (second) => second >= 100 })).toEqual([
    '3 warning',
    '110 clear',
  ]);
});

test('a declared range is critical on both sides, sound has limits, and battery has none', () => {
  const declared = ['humidity', 'battery'].map((name) => ({ name, unit: '%', min: 30, max: 80 }));
  const ruleOf = (parameter) => ({
    rule: limitRuleFor(parameter, { ...T1, type: 'other', declared }, DEFAULT_ALARM_SETTINGS),
  });
  expect(timeline(99, steps({ 0: 29, 10: 30.5, 40: 50, 60: 81 }), ruleOf('humidity'))).toEqual([
    '3 critical',
    '50 clear',
    '63 critical',
  ]);
  expect(timeline(9, () => 61, ruleOf('sound'))).toEqual(['3 warning']);
  expect(timeline(9, () => 1, ruleOf('battery'))).toEqual([]);
});

const HOUR = 3_600_000;
const alarm = (facts) => ({
  severity: 'warning',
  cleared: null,
  acknowledged: null,
  shelvedUntil: null,
  ...facts,
});

test.each([
  [{}, 'unacknowledged', 'unchanged'],
  [{ acknowledged: 1 }, 'acknowledged', 'unchanged'],
  [{ cleared: 2 * HOUR }, 'returned', 'recurred'],
  [{ cleared: 1 }, 'returned', 'raised'],
  [{ cleared: 2 * HOUR, acknowledged: 1 }, 'closed', 'raised'],
  [{ cleared: 1, shelvedUntil: 3 * HOUR }, 'shelved', 'recurred'],
  [{ shelvedUntil: 2 * HOUR }, 'unacknowledged', 'unchanged'],
])('an alarm with %o is %s, and the outcome of a new fault condition is %s', (facts, state, outcome) => {
  expect([
    alarmState(alarm(facts), false, 2 * HOUR),
    decideAlarmOutcome(alarm(facts), 'warning', 2 * HOUR),
  ]).toEqual([state, outcome]);
});

test.each([-600_000, 600_000])(
  'a step of the clock by %d ms neither shortens nor lengthens a delay',
  (stepMs) => {
    const after = (state, time, value) => nextLimitState(state, { time, value, live: true }, RMS, 0);
    const pending = shiftLimitState(after(WITHIN_LIMITS, 0, 20), stepMs);
    expect([2999, 3000].map((ms) => after(pending, stepMs + ms, 20).severity)).toEqual([null, 'critical']);
    const settling = shiftLimitState(after({ ...WITHIN_LIMITS, severity: 'critical' }, 0, 2), stepMs);
    expect([9999, 10_000].map((ms) => after(settling, stepMs + ms, 2).severity)).toEqual(['critical', null]);
  },
);
