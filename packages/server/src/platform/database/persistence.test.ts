import { expect, it, onTestFinished, vi } from 'vitest';
import { createLog } from '../log.ts';
import { Persistence } from './persistence.ts';

it.each([
  ['slow work is a stall', {}, 0, true],
  [
    'long work is none, so that a node stays ready while it takes over a large plant',
    { isLong: true },
    0,
    false,
  ],
  ['long work that has failed is one', { isLong: true }, 1, true],
])('%s', async (_title, options, failures, isStalled) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const persistence = new Persistence(createLog('silent'));
  let [tries, wasStalled] = [0];
  await persistence.insistOn(async () => {
    if (tries++ < failures) throw new Error('Away');
    vi.advanceTimersByTime(60_000);
    wasStalled = persistence.isStalled;
  }, options);
  expect([wasStalled, persistence.isStalled]).toEqual([isStalled, false]);
});
