import { setTimeout as sleep } from 'node:timers/promises';

export async function until(
  what: string,
  isTrue: () => boolean | Promise<boolean>,
  everyMs = 5,
  timeoutMs = 180_000,
): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await isTrue())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(everyMs);
  }
}
