import { setTimeout as sleep } from 'node:timers/promises';

/** The web client waits 30 s for an answer. */
const PATIENCE_MS = 25_000;

/** The result of work that a request waits for, or `otherwise` if the work takes too long. The work then carries on. */
export function ifInTime<Result>(work: Promise<Result>, otherwise: Result): Promise<Result> {
  return Promise.race([work, sleep(PATIENCE_MS, otherwise, { ref: false })]);
}
