import { MINUTE_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { emptyPlant } from '../plant.fixture.ts';

const T0 = 1_800_000_000_000;
const SLOW = 15 * MINUTE_MS;
const ROUNDS = 40;
const RULE = { above: { warning: 4.5, critical: 7 }, below: -Infinity };

/** Plays rows of `[arrival, gateway, value, time]` for the code S, and gives each sensor's readings by its code. */
function play(rows, backlogFrom = Infinity) {
  const { receive } = emptyPlant();
  const sensors = {};
  for (const [at, gateway, value, time] of rows.toSorted(([a], [b]) => a - b)) {
    const row = {
      sensor: 'S',
      time: time === null ? null : T0 + time,
      values: [{ parameter: '101', value }],
    };
    const arrival = { arrival: T0 + at, monotonicArrival: T0 + at, retained: false };
    if (at >= backlogFrom) arrival.backlog = { outageStart: T0 + 10_000, mayBeMore: true };
    const batch = receive({ gateway, status: null, rows: [row] }, arrival);
    for (const reading of batch.readings) {
      reading.series.limits = { rule: RULE };
      (sensors[reading.series.sensor.code] ??= []).push(reading);
    }
  }
  return sensors;
}

/** One row for each round that `hears` lets through. A `skew` of null sends no time. */
function gateway(name, valueAt, { every = 1000, phase = 0, skew = 0, hears = () => true } = {}) {
  return Array.from({ length: ROUNDS }, (_, n) => n)
    .filter(hears)
    .map((n) => [n * every + phase, name, valueAt(n), skew === null ? null : n * every + phase + skew]);
}

const noisy = (level) => (n) => level + ((n * 37) % 41) / 1000;
const failing = (n) => noisy(n < 20 ? 2 : 20)(n);
const evaluated = (readings) => readings.filter(({ isLatest }) => isLatest).map(({ value }) => value);

const TIMINGS = [1000, SLOW].flatMap((every) =>
  [null, 0, -2000, 2000, -55_000].flatMap((skew) =>
    [30, 0.3 * every].map((phase) => ({ every, skew, phase })),
  ),
);

test.for([...TIMINGS, { every: 1000, skew: -10 * MINUTE_MS, phase: 300 }])(
  'a healthy and a failing sensor end up apart, and both are evaluated: %j',
  (timing) => {
    const own = { every: timing.every, skew: timing.skew === null ? null : 0 };
    for (const [first, second] of [
      [2, 20],
      [20, 2],
      [4.4, 4.6],
    ]) {
      const sensors = Object.values(
        play([...gateway('A', noisy(first), own), ...gateway('B', noisy(second), timing)]),
      );
      const levels = sensors.map((readings) => [
        ...new Set(
          evaluated(readings)
            .slice(-30)
            .map((value) => Math.floor(value * 10) / 10),
        ),
      ]);
      expect(levels.sort()).toEqual([[first], [second]].sort());
    }
  },
);

test.for(TIMINGS.filter(({ skew }) => skew !== -55_000))(
  'two healthy sensors with close values end up apart: %j',
  (timing) => {
    const own = { every: timing.every, skew: timing.skew === null ? null : 0 };
    const sensors = play([...gateway('A', noisy(2), own), ...gateway('B', noisy(2.2), timing)]);
    expect(Object.values(sensors).map((readings) => readings.length > ROUNDS - 5)).toEqual([true, true]);
  },
);

test('two sensors that read the same until one fails are apart by its second reading', () => {
  const sensors = play([...gateway('A', () => 2), ...gateway('B', (n) => (n < 20 ? 2 : 20), { phase: 30 })]);
  expect(evaluated(sensors['S@B']).length).toBeGreaterThanOrEqual(19);
  expect(evaluated(sensors.S).at(-1)).toBe(2);
});

test.for(TIMINGS.filter(({ phase }) => phase === 30))(
  'a sensor that two gateways hear, each missing some, stays one and keeps its interval: %j',
  (timing) => {
    const own = { every: timing.every, skew: timing.skew === null ? null : 0, hears: (n) => n % 5 !== 3 };
    const sensors = play([
      ...gateway('A', failing, own),
      ...gateway('B', failing, { ...timing, hears: (n) => n % 7 !== 4 }),
    ]);
    expect(Object.keys(sensors)).toEqual(['S']);
    expect(evaluated(sensors.S)).toContain(failing(20));
    expect(sensors.S[0].series.intervalMs).toBeGreaterThan(timing.every / 2);
  },
);

test('a spike that only the gateway with the slower clock hears is evaluated', () => {
  const spiking = (n) => noisy(n === 23 ? 20 : 2)(n);
  const sensors = play([
    ...gateway('A', spiking, { hears: (n) => n !== 23 }),
    ...gateway('B', spiking, { phase: 30, skew: -5000 }),
  ]);
  expect([Object.keys(sensors), evaluated(sensors.S)]).toEqual([
    ['S'],
    expect.arrayContaining([spiking(23)]),
  ]);
});

test.for([1000, SLOW].flatMap((every) => [0, null].map((skew) => ({ every, skew }))))(
  'a sensor that roams or moves stays one, and every reading is evaluated: %j',
  (timing) => {
    for (const isAtA of [(n) => n % 2 === 0, (n) => n % 7 < 3, (n) => n < 10]) {
      const rows = [
        ...gateway('A', noisy(2), { ...timing, hears: isAtA }),
        ...gateway('B', noisy(2), { ...timing, hears: (n) => !isAtA(n) }),
      ];
      expect(Object.values(play(rows)).map((readings) => evaluated(readings).length)).toEqual([ROUNDS]);
    }
  },
);

test('a sensor that roams between gateways whose clocks differ stays one', () => {
  const isAtA = (n) => n % 7 < 4;
  const rows = [
    ...gateway('A', noisy(2), { hears: isAtA }),
    ...gateway('B', noisy(2), { skew: -2000, hears: (n) => !isAtA(n) }),
  ];
  expect(Object.keys(play(rows))).toEqual(['S']);
});

test("backfill from a sensor's former gateway goes to its history, however hot", () => {
  const backfill = [6, 7, 8].map((second) => [35_500, 'A', 30, second * 1000]);
  const rows = [
    ...gateway('A', noisy(2), { hears: (n) => n < 5 }),
    ...gateway('B', noisy(2), { hears: (n) => n > 9 }),
  ];
  const sensors = play([...rows, ...backfill]);
  expect([Object.keys(sensors), sensors.S.length, evaluated(sensors.S).includes(30)]).toEqual([
    ['S'],
    38,
    false,
  ]);
  expect(sensors.S[0].series.sensor.gateway.code).toBe('B');
});

/** What was sent from the tenth second on arrives together, after an outage. */
const queued = (rows) =>
  play(
    rows.map(([at, ...rest]) => [at < 10_000 ? at : 40_000 + Math.floor(at / 10_000), ...rest]),
    40_000,
  );

test('a sensor that roams with no time stays one in a backlog', () => {
  const rows = ['A', 'B'].flatMap((name, turn) =>
    gateway(name, noisy(2), { skew: null, hears: (n) => n % 2 === turn }),
  );
  expect(Object.keys(queued(rows))).toEqual(['S']);
});

test("a second gateway's copies in a backlog are dated with their originals", () => {
  const { S } = queued([
    ...gateway('A', failing, { skew: null }),
    ...gateway('B', failing, { skew: null, phase: 30 }),
  ]);
  const hot = S.filter(({ value }) => value > 10).map(({ time }) => Math.round((time - T0) / 1000));
  expect([...new Set(hot)]).toEqual(Array.from({ length: 20 }, (_, n) => 20 + n));
});

test('a fast clock that is corrected during an outage has its later readings evaluated', () => {
  const { S } = queued([
    ...gateway('A', failing, { skew: 55_000, hears: (n) => n < 20 }),
    ...gateway('A', failing, { hears: (n) => n >= 20 }),
  ]);
  expect(evaluated(S)).toHaveLength(ROUNDS);
});
