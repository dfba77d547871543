import { expect, it } from 'vitest';
import { chartRows } from './chart-rows.ts';

const SECOND = 1000;
const MINUTE = 60_000;
const run = (start, stepMs, length, count = 1) =>
  Array.from({ length }, (_, index) => ({ time: start + index * stepMs, min: 1, max: 3, avg: 2, count }));
const breaks = (rows) => rows.filter(({ avg }) => avg === null).map(({ time }) => time);
const dots = (rows) => rows.filter(({ alone }) => alone !== null).map(({ time }) => time);

it('breaks the line across an outage', () => {
  const rows = chartRows([...run(0, SECOND, 10), ...run(MINUTE, SECOND, 10)], SECOND);
  expect(breaks(rows)).toEqual([10 * SECOND]);
});

it('joins the readings of a sensor that reports every 15 minutes and loses one', () => {
  const points = run(0, 15 * MINUTE, 12).toSpliced(6, 1);
  expect(breaks(chartRows(points, MINUTE))).toEqual([]);
});

it('sees no gap where sparse history meets dense', () => {
  const points = [...run(0, 10 * MINUTE, 8), ...run(80 * MINUTE, MINUTE, 20, 60)];
  expect(breaks(chartRows(points, MINUTE))).toEqual([]);
});

it('shows one empty cell among full ones as a gap', () => {
  const points = run(0, 30 * MINUTE, 12, 1800).toSpliced(6, 1);
  expect(breaks(chartRows(points, 30 * MINUTE))).toEqual([180 * MINUTE]);
});

it('marks a reading between two outages, and an only reading, with a dot', () => {
  const points = [...run(0, SECOND, 10), ...run(MINUTE, 0, 1), ...run(2 * MINUTE, SECOND, 10)];
  expect(dots(chartRows(points, SECOND))).toEqual([MINUTE]);
  expect(dots(chartRows(run(5, 0, 1), SECOND))).toEqual([5]);
});

it('draws minutes that have lost their readings as joined steps, with a gap only where one is missing', () => {
  const minutes = [0, 1, 3].map((n) => ({
    time: n * 60_000,
    until: (n + 1) * 60_000,
    min: 1,
    max: 3,
    avg: 2,
    count: 60,
  }));
  expect(chartRows(minutes, 750).map(({ time, avg }) => avg && time)).toEqual([
    0,
    59_999,
    60_000,
    119_999,
    null,
    180_000,
    239_999,
  ]);
});
