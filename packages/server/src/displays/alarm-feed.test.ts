import { expect, onTestFinished, test, vi } from 'vitest';
import { AlarmFeed } from './alarm-feed.ts';

test('a flood of events causes one read a second, a shelf ends without an event, and closing stops the timer', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const [reads, sent] = [[], []];
  async function read() {
    reads.push(Date.now());
    const isShelved = Date.now() < 5000;
    return { shown: { shelved: Number(isShelved) }, validUntil: isShelved ? 5000 : Infinity };
  }
  const feed = new AlarmFeed(read, ({ shelved }) => sent.push(shelved), expect.unreachable);
  for (let events = 0; events < 150; events++) {
    feed.invalidate();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(20_000);
  expect(reads).toEqual([0, 1000, 2000, 5000, 20_000]);
  expect(sent).toEqual([1, 0]);
  feed.close();
  expect(vi.getTimerCount()).toBe(0);
});
