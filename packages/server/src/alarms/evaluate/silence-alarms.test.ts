import { DEFAULT_ALARM_SETTINGS, DEFAULT_THRESHOLDS, limitRuleFor } from '@thrum/domain';
import { expect, test } from 'vitest';
import { emptyPlant } from '../../pipeline/plant.fixture.ts';
import { AlarmEvaluator } from './alarm-evaluator.ts';
import { WorstValues } from './worst-values.ts';

const START = Date.UTC(2026, 0, 5);
const RULE = limitRuleFor(
  '101',
  { type: 'T1', declared: [], thresholds: DEFAULT_THRESHOLDS },
  DEFAULT_ALARM_SETTINGS,
);
const between = (from, to) => (second) => second >= from && second < to;
const never = () => false;

/**
 * A timeline runs one gateway for some seconds, and lists each change as 'second what severity'. A sensor reports every
 * `every` seconds unless it is `down`.
 */
function timeline(
  seconds,
  sensors,
  {
    brokerDown = never,
    frozen = never,
    offline = never,
    off = never,
    replaced = never,
    retained = never,
    lateBy = () => 0,
    stepped = () => 0,
  } = {},
) {
  const { company, receive } = emptyPlant();
  const rules = {
    limitRule: () => RULE,
    isMeantToBeOff: ({ code }, time) => off((time - START) / 1000, code),
    activeAlarm: () => undefined,
    lastCleared: () => 0,
  };
  const alarms = new AlarmEvaluator(new WorstValues());
  alarms.reload(company, new Set(company.sensors.values()), rules, { wall: START, monotonic: START });
  const told = [];
  for (let second = 0; second <= seconds; second++) {
    if (frozen(second)) continue;
    const now = START + (second + stepped(second)) * 1000;
    const instant = { wall: now, monotonic: START + second * 1000 };
    const changes = alarms.sweep(new Map([[0, brokerDown(second) ? 'down' : 'up']]), false, instant);
    const isReplaced = replaced(second);
    const rows = Object.entries(sensors)
      .filter(
        ([, { every = 1, phase = 0, down = never }]) =>
          second % every === phase &&
          !down(second) &&
          !brokerDown(second) &&
          (isReplaced || !offline(second)),
      )
      .map(([sensor]) => ({ sensor, time: now - lateBy(second), values: [{ parameter: '101', value: 2 }] }));
    const message = { arrival: now, monotonicArrival: instant.monotonic, retained: retained(second) };
    if (offline(second)) receive({ gateway: 'GW', status: 'offline', rows: [] }, message);
    const batch = receive({ gateway: isReplaced ? 'NEW' : 'GW', status: null, rows }, message);
    changes.push(...alarms.evaluate(batch.readings, instant));
    told.push(
      ...changes.map(
        ({ sensor, gateway, severity, isSuperseded }) =>
          `${second} ${(sensor ?? gateway)?.code ?? 'broker'} ${severity ?? (isSuperseded ? 'superseded' : 'clear')}`,
      ),
    );
  }
  return told;
}

test('a silent sensor is raised as it goes stale, and cleared by its next reading', () => {
  expect(timeline(100, { A: { down: between(20, 50) }, B: {} })).toEqual(['29 A warning', '50 A clear']);
  expect(timeline(9000, { A: { every: 900, down: between(3000, 9999) } })).toEqual(['5400 A warning']);
});

test.each([-600, 86_400])("a step of %i s in the server's clock does not delay a silent alarm", (step) => {
  const [down, stepped] = [between(20, 999), (second) => (second >= 22 ? step : 0)];
  expect(timeline(100, { A: { down } }, { stepped })).toEqual(['29 A warning']);
  expect(timeline(100, { A: { down }, B: { down } }, { stepped })).toEqual(['29 GW critical']);
  expect(timeline(100, { A: {} }, { stepped, brokerDown: down })).toEqual(['25 broker critical']);
});

test('a sensor whose interval is not known yet raises nothing', () => {
  expect(timeline(900, { A: { down: between(2, 999) } })).toEqual([]);
});

test('a dead gateway is one alarm, though its sensors take turns or differ in pace', () => {
  const down = between(300, 700);
  expect(timeline(900, { A: { down }, B: { down }, C: { every: 60, down } })).toEqual([
    '309 GW critical',
    '700 GW clear',
  ]);
  expect(timeline(900, { A: { every: 60, down }, B: { every: 60, phase: 59, down } })).toEqual([
    '420 GW critical',
    '719 GW clear',
  ]);
});

test('a gateway that dies after one of its two sensors is critical, and the older alarm stands', () => {
  expect(timeline(300, { A: { down: between(20, 999) }, B: { down: between(100, 200) } })).toEqual([
    '29 A warning',
    '109 GW critical',
    '200 GW clear',
  ]);
});

test('a gateway with a fast and a slow sensor is one alarm, if the slow one soon shows whose fault it is', () => {
  const down = between(101, 999);
  expect(timeline(400, { FAST: { down }, SLOW: { every: 20, down } })).toEqual(['131 GW critical']);
  expect(timeline(400, { FAST: { down }, SLOW: { every: 20 } })).toEqual(['121 FAST warning']);
});

test("if the slow one takes longer, the fast one's alarm is raised, and the gateway's takes its place", () => {
  const down = between(3000, 9999);
  const [FAST, SLOW] = [{ down }, { every: 900, down }];
  expect(timeline(9000, { FAST, SLOW, SLOWER: { every: 990, down } })).toEqual([
    '3009 FAST warning',
    '4051 GW critical',
    '4051 FAST superseded',
  ]);
  expect(timeline(9000, { FAST, SLOW }, { offline: between(3090, 9999) })).toEqual([
    '3009 FAST warning',
    '3096 GW critical',
    '3096 FAST superseded',
  ]);
});

test('a sensor whose interval is still being learned shows in the end that its gateway is dead', () => {
  const down = between(1000, 9999);
  expect(timeline(3000, { FAST: { down }, NEW: { every: 900, down } })).toEqual([
    '1009 FAST warning',
    '2251 GW critical',
    '2251 FAST superseded',
  ]);
});

test('sensors that die one by one do not count against a gateway that a slow sensor still reports through', () => {
  const sensors = {
    A: { down: between(2800, 9999) },
    B: { down: between(3000, 9999) },
    SLOW: { every: 900 },
  };
  expect(timeline(9000, sensors)).toEqual(['2809 A warning', '3009 B warning']);
});

test('one reading that a slow sensor skips is no fault of a gateway whose other sensor died long ago', () => {
  const sensors = { A: { down: between(20, 9999) }, SLOW: { every: 60, down: between(600, 601) } };
  expect(timeline(2000, sensors)).toEqual(['29 A warning']);
});

test('a sensor that does not come back with its gateway then gets an alarm of its own', () => {
  expect(timeline(200, { A: { down: between(20, 50) }, B: { down: between(20, 999) } })).toEqual([
    '29 GW critical',
    '50 GW clear',
    '110 B warning',
  ]);
});

test("a gateway's last will raises it without waiting for slow sensors, unless it comes straight back", () => {
  expect(timeline(2000, { A: { every: 900 } }, { offline: between(100, 1700) })).toEqual([
    '106 GW critical',
    '1800 GW clear',
  ]);
  expect(timeline(100, { A: {} }, { offline: between(20, 23) })).toEqual([]);
});

test('a dead broker is one alarm, and gateways get time to return after it', () => {
  const sensors = { A: { down: between(20, 140) }, B: { down: between(20, 140) } };
  expect(timeline(300, sensors, { brokerDown: between(20, 100) })).toEqual([
    '25 broker critical',
    '100 broker clear',
  ]);
});

test("Thrum's own pause raises nothing, nor does the backlog after it", () => {
  const lateBy = (second) => Math.max(0, second >= 600 ? 580 - (second - 600) * 5 : 0) * 1000;
  expect(timeline(900, { A: {}, B: {} }, { frozen: between(20, 600), lateBy })).toEqual([]);
});

test('a machine that is meant to be off is quiet, and raises an alarm a minute after it should have started', () => {
  expect(
    timeline(900, { A: { down: between(100, 999) } }, { off: between(100, 500), offline: never }),
  ).toEqual(['559 A warning']);
  expect(timeline(400, { A: {} }, { off: between(100, 500), offline: between(100, 500) })).toEqual([]);
});

test('a sensor that is meant to be off but reports shows that its gateway works', () => {
  const down = between(20, 999);
  expect(
    timeline(300, { A: { down }, B: { down }, IDLE: {} }, { off: (_, code) => code === 'IDLE' }),
  ).toEqual(['29 A warning', '29 B warning']);
});

test('a gateway that is powered with its machine gets that minute to start too', () => {
  const off = between(100, 500);
  expect(timeline(900, { A: {} }, { off, offline: between(100, 540) })).toEqual([]);
  expect(timeline(900, { A: {} }, { off, offline: between(100, 700) })).toEqual([
    '559 GW critical',
    '700 GW clear',
  ]);
});

test("a replaced gateway's alarm clears once, when the last of its sensors has moved", () => {
  const [down, replaced] = [between(20, 100), between(100, 9999)];
  expect(timeline(200, { A: { down }, B: { down: between(20, 150) } }, { replaced })).toEqual([
    '29 GW critical',
    '151 GW clear',
  ]);
  expect(
    timeline(6000, { A: { every: 900 } }, { offline: between(2720, 9999), replaced: between(2800, 9999) }),
  ).toEqual(['2726 GW critical', '3601 GW clear']);
});

test('a slow sensor that has only been replayed raises no alarm before its interval has passed', () => {
  const replayed = between(0, 2701);
  expect(timeline(4000, { A: { every: 900 } }, { retained: replayed })).toEqual([]);
  expect(timeline(6000, { A: { every: 900, down: between(2701, 9999) } }, { retained: replayed })).toEqual([
    '5400 A warning',
  ]);
});

test("after Thrum's own pause, a slow sensor that is not due yet is no evidence against the gateway", () => {
  const sensors = { FAST: { down: between(3000, 9999) }, SLOW: { every: 900 } };
  expect(timeline(5000, sensors, { frozen: between(3000, 3700) })).toEqual(['3760 FAST warning']);
});
