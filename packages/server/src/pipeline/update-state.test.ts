import { expect, test } from 'vitest';
import { emptyPlant } from './plant.fixture.ts';

const T0 = 1_800_000_000_000;
const QUARTER_HOUR = 900_000;

/** This plant has no clock, so each report says when it arrives. Times are counted from T0. */
function plant() {
  const { company, receive } = emptyPlant();
  function report(
    arrival,
    {
      time,
      values = { 100: 50 },
      gateway = 'GW',
      retained = false,
      status = null,
      clockOffset = 0,
      byException,
    } = {},
  ) {
    const row = {
      sensor: 'S',
      byException,
      time: time === undefined ? null : T0 + time,
      values: Object.entries(values).map(([parameter, value]) => ({ parameter, value })),
    };
    const batch = receive(
      { gateway, status, rows: status ? [] : [row] },
      { arrival: T0 + arrival + clockOffset, monotonicArrival: T0 + arrival, retained },
    );
    return batch.readings.map(({ time, isLatest, freshUntil }) => ({
      time: time - T0,
      isLatest,
      freshUntil: freshUntil && freshUntil - T0,
    }));
  }
  return { report, gateway: () => company.gateways.get('GW'), sensor: () => company.sensors.get('S') };
}

test('a first reading is live at once, on the default interval', () => {
  expect(plant().report(0)).toEqual([{ time: 0, isLatest: true, freshUntil: 10_000 }]);
});

test('readings given their arrival time are never merged away', () => {
  const { report } = plant();
  report(0, { time: 0 });
  expect([0, 0, 0, 1, 50].map((arrival) => report(arrival)[0].time)).toEqual([1, 2, 3, 4, 50]);
});

test('an older or repeated reading is not the latest and makes nothing fresh', () => {
  const { report } = plant();
  report(0, { time: 0 });
  expect([...report(5000, { time: -1 }), ...report(5000, { time: 0 })]).toMatchObject([
    { isLatest: false, freshUntil: 0 },
    { isLatest: false, freshUntil: 0 },
  ]);
});

test('a late reading can be the latest without being live', () => {
  expect(plant().report(0, { time: -60_000 })).toEqual([{ time: -60_000, isLatest: true, freshUntil: 0 }]);
});

test('a retained replay is stored once and is never live', () => {
  const { report } = plant();
  expect(report(0, { retained: true })).toEqual([{ time: 0, isLatest: true, freshUntil: 0 }]);
  expect(report(5000, { retained: true })).toEqual([]);
});

test('a sensor that reports every 15 minutes, a parameter at a time and with losses, stays fresh for 45', () => {
  const { report } = plant();
  let last;
  for (const step of [0, 1, 3, 4, 5]) {
    last = ['100', '101'].flatMap((parameter, n) =>
      report(step * QUARTER_HOUR + n, { values: { [parameter]: 1 } }),
    );
  }
  expect(last.map(({ time, freshUntil }) => freshUntil - time)).toEqual([3 * QUARTER_HOUR, 3 * QUARTER_HOUR]);
});

test("a broker's queue of readings with no time does not unlearn the interval", () => {
  const { report } = plant();
  for (const step of [0, 1, 2, 3, 4]) report(step * QUARTER_HOUR);
  const last = Array.from({ length: 20 }, () => report(25 * QUARTER_HOUR)[0]).at(-1);
  expect(last.freshUntil).toBe(28 * QUARTER_HOUR);
});

test('a wrong clock gets arrival time and a flag, which goes a minute after it recovers', () => {
  const { report, gateway } = plant();
  expect(report(0, { time: 60_001 })).toEqual([{ time: 0, isLatest: true, freshUntil: 10_000 }]);
  const flags = [1000, 59_999, 60_000].map((time) => report(time, { time }) && gateway().clock);
  expect(flags).toEqual(['wrong', 'wrong', 'ok']);
});

test('a gateway that stays late is flagged, and arrival time makes it live', () => {
  const { report, gateway } = plant();
  const flags = Array.from(
    { length: 31 },
    (_, n) => report(n * 1000, { time: n * 1000 - 3_600_000 }) && gateway().clock,
  );
  expect(flags.slice(-2)).toEqual(['ok', 'late']);
  gateway().useArrivalTime = true;
  expect(report(31_000, { time: -3_569_000 })).toEqual([
    { time: 31_000, isLatest: true, freshUntil: 41_000 },
  ]);
  expect(gateway().clock).toBe('ok');
});

test('an offline gateway is online again at its next live reading, but not through backfill', () => {
  const { report, gateway } = plant();
  report(0, { status: 'offline' });
  const states = [-3_600_000, 0].map((time) => report(0, { time }) && gateway().status);
  expect(states).toEqual(['offline', 'online']);
});

test('a sensor follows another gateway only once its own has gone quiet', () => {
  const { report, sensor } = plant();
  report(0);
  expect([1000, 9999, 10_000].map((time) => report(time, { gateway: 'B' }) && sensor().gateway.code)).toEqual(
    ['GW', 'GW', 'B'],
  );
});

test.each([
  ['30 s', 30_000, true],
  ['an hour', 3_600_000, false],
])('a gateway whose clock steps back %s is followed from its third reading on', (_, stepMs, isLive) => {
  const { report } = plant();
  for (const time of [0, 1000, 2000, 3000]) report(time, { time });
  const after = [4000, 5000, 6000, 7000].map((arrival) => report(arrival, { time: arrival - stepMs })[0]);
  expect(after.map(({ isLatest }) => isLatest)).toEqual([false, false, true, true]);
  expect(after.at(-1).freshUntil > 0).toBe(isLive);
});

test.each([
  ['faster than it was measured', 100, false],
  ['at the pace at which it was measured, between live readings', 1000, true],
])('backfill that is sent %s is never the latest', (_, gapMs, hasLive) => {
  const { report } = plant();
  report(0, { time: 0 });
  for (let n = 1; n <= 50; n++) {
    if (hasLive) report(n * gapMs, { time: n * gapMs });
    expect(report(n * gapMs, { time: n * 1000 - 55_000 })[0].isLatest).toBe(false);
  }
});

test('a gateway that sends its readings in bursts is followed from its second burst after a step back', () => {
  const { report } = plant();
  for (const time of [0, 1000, 2000, 3000]) report(time, { time });
  const burst = (arrival) =>
    [4000, 3000, 2000, 1000, 0].map((ago) => report(arrival, { time: arrival - ago - 50_000 })[0].isLatest);
  expect([burst(8000), burst(13_000)]).toEqual([Array(5).fill(false), Array(5).fill(true)]);
});

test('backfill that keeps pace between the live readings of a slower sensor is never the latest', () => {
  const { report } = plant();
  for (let time = 0; time <= 40_000; time += 1000) {
    if (time % 5000 === 0) report(time, { time });
    if (time > 20_000) expect(report(time, { time: time - 3_600_000 })[0].isLatest).toBe(false);
  }
});

test('a step of the clock does not unlearn the interval of readings with no time', () => {
  const { report, sensor } = plant();
  for (const step of [0, 1, 2, 3]) report(step * QUARTER_HOUR);
  for (const step of [4, 5, 6, 7]) report(step * QUARTER_HOUR, { clockOffset: -step * 3_600_000 });
  expect(sensor().series.get('100').intervalMs).toBe(QUARTER_HOUR);
});

test("a step forward of the server's clock leaves a gateway live that was on time, and flags it", () => {
  const { report, gateway } = plant();
  report(0, { time: 0 });
  for (let time = 1000; time <= 31_000; time += 1000)
    expect(report(time, { time, clockOffset: 600_000 })).toEqual([
      { time, isLatest: true, freshUntil: time + 10_000 },
    ]);
  expect(gateway().clock).toBe('late');
  expect(report(100_000, { time: 32_000, clockOffset: 600_000 })[0].freshUntil).toBe(0);
});

test('of two changes with one time, the last is the present value, and stays fresh', () => {
  const { report, sensor } = plant();
  const byException = { edgeNodeId: 1, device: '', sent: T0 };
  report(0, { time: 0, values: { 101: 20 }, byException });
  expect(report(5, { time: 0, values: { 101: 2 }, byException })).toEqual([
    { time: 0, isLatest: true, freshUntil: 10_005 },
  ]);
  expect(sensor().series.get('101').latestValue).toBe(2);
});
