import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_MS = 180_000;

export async function until(what, isSo, everyMs = 5) {
  const deadline = performance.now() + LONGEST_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}`);
    await sleep(everyMs);
  }
}
