import { expect, it, onTestFinished, vi } from 'vitest';
import { createLog } from '../log.ts';
import { DatabaseRetry } from './database-retry.ts';

it.each([
  ['slow work counts as a stall', {}, 0, true],
  [
    'long work does not count as a stall, so that a node stays ready while it takes over a large plant',
    { isLong: true },
    0,
    false,
  ],
  ['long work counts as a stall once it has failed', { isLong: true }, 1, true],
])('%s', async (_title, options, failures, isStalled) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const retry = new DatabaseRetry(createLog('silent'));
  let [tries, wasStalled] = [0];
  const done = retry.run(async () => {
    if (tries++ < failures) throw new TypeError('Any kind of error is retried');
    vi.advanceTimersByTime(60_000);
    wasStalled = retry.isStalled;
  }, options);
  await vi.advanceTimersByTimeAsync(500);
  expect(await done).toBe(true);
  expect([wasStalled, retry.isStalled]).toEqual([isStalled, false]);
});

it('a failure is final after giveUp', async () => {
  const retry = new DatabaseRetry(createLog('silent'));
  retry.giveUp();
  expect(await retry.run(() => Promise.reject(new Error('The database is down')))).toBe(false);
});
