import { expect, it, onTestFinished } from 'vitest';
import { newSensor } from '../plant/model/new-records.ts';
import { monotonicNow } from '../platform/index.ts';
import { createLog } from '../platform/log.ts';
import { StatusBoards } from './status-boards.ts';

const report = (time, rms, freshMs = 60_000) =>
  Object.entries({ 100: 50, 101: rms, 107: 3 }).map(([parameter, value]) => ({
    ...{ sensorId: 1, parameter, time, value },
    freshUntil: monotonicNow() + freshMs,
  }));

async function openBoard(first) {
  const sensors = new Map([['A', { ...newSensor(1, 'A'), id: 1, type: 'T1' }]]);
  const company = { sensors, thresholds: {}, timeZone: 'UTC' };
  const live = { latest: async () => first };
  const boards = new StatusBoards({
    live,
    findCompany: () => company,
    trouble: () => undefined,
    log: createLog('silent'),
  });
  const board = boards.acquire(1);
  onTestFinished(() => boards.release(1));
  await board.ready;
  const concern = () => board.find('A').summary.concern;
  expect(concern()).toBe('Good');
  return { boards, live, expectConcern: (wanted) => expect.poll(concern, { timeout: 3000 }).toBe(wanted) };
}

it.each([
  ['fails', () => Promise.reject(new Error('away'))],
  ['hangs', () => new Promise(() => undefined)],
])('a sensor goes stale, and new values count, while reading the store again %s', async (_, latest) => {
  const { boards, live, expectConcern } = await openBoard(report(1, 2, 700));
  live.latest = latest;
  boards.onMissed();
  await expectConcern('stale');
  boards.onValues(1, report(2, 20));
  await expectConcern('Unsatisfactory');
});

it('missed values are read from the store, also those that were missed while it was being read', async () => {
  const { boards, live, expectConcern } = await openBoard(report(1, 2));
  live.latest = async () => {
    live.latest = async () => report(3, 20);
    boards.onMissed();
    return report(2, 2);
  };
  boards.onMissed();
  await expectConcern('Unsatisfactory');
});
