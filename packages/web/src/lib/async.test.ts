import { expect, it, onTestFinished, vi } from 'vitest';
import { coalesce } from './async.ts';

it('runs at once, and then only once more for a whole burst of requests', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const task = vi.fn(async () => {});
  const request = coalesce(task, 1000);

  for (let count = 0; count < 50; count += 1) request();
  await vi.advanceTimersByTimeAsync(999);
  expect(task).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(task).toHaveBeenCalledTimes(2);
});
