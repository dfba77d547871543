import { expect, onTestFinished, test, vi } from 'vitest';
import { AlarmFeed } from './alarm-feed.ts';

test('a flood of notices is read once a second, a shelf’s end needs none, and a closed feed rests', async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const [reads, sent] = [[], []];
  async function read() {
    reads.push(Date.now());
    const isShelved = Date.now() < 5000;
    return { shown: { shelved: Number(isShelved) }, validUntil: isShelved ? 5000 : Infinity };
  }
  const feed = new AlarmFeed(read, ({ shelved }) => sent.push(shelved), expect.unreachable);
  for (let notices = 0; notices < 150; notices++) {
    feed.outdate();
    await vi.advanceTimersByTimeAsync(10);
  }
  await vi.advanceTimersByTimeAsync(20_000);
  expect(reads).toEqual([0, 1000, 2000, 5000, 20_000]);
  expect(sent).toEqual([1, 0]);
  feed.close();
  expect(vi.getTimerCount()).toBe(0);
});
