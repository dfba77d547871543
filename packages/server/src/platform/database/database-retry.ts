import { backOff } from 'exponential-backoff';
import type { Log } from '../log.ts';
import { isDiskFull } from './failures.ts';

const UNTIL_IT_WORKS = {
  numOfAttempts: Infinity,
  startingDelay: 500,
  timeMultiple: 1,
  delayFirstAttempt: true,
};
const STALLED_AFTER_MS = 3000;

/** Retries database work until it succeeds. Nothing is acknowledged meanwhile, so gateways keep their readings. */
export class DatabaseRetry {
  /** Counts the work that has succeeded since the start, and the time that it took, retries included. */
  readonly totals = { count: 0, seconds: 0 };
  #stalled = false;
  #givingUp = false;
  #failure: unknown;

  constructor(private readonly log: Log) {}

  get isStalled(): boolean {
    return this.#stalled;
  }

  /** The last attempt failed because the disk is full. */
  get isOutOfRoom(): boolean {
    return isDiskFull(this.#failure);
  }

  get isGivingUp(): boolean {
    return this.#givingUp;
  }

  /** Shutdown calls this, so that the next failure is final. */
  giveUp(): void {
    this.#givingUp = true;
  }

  /** Resolves to whether the work succeeded. Work that `isLong` counts as a stall only after it has failed. */
  async run(work: () => Promise<unknown>, { isLong = false } = {}): Promise<boolean> {
    const start = performance.now();
    const startStallTimer = (): NodeJS.Timeout =>
      setTimeout(() => {
        this.#stalled = true;
        this.log.error(
          { err: this.#failure },
          'Cannot store readings; none is acknowledged until that works',
        );
      }, STALLED_AFTER_MS);
    let timer = isLong ? undefined : startStallTimer();
    const retry = (error: unknown): boolean => {
      this.#failure = error;
      timer ??= startStallTimer();
      return !this.#givingUp;
    };
    try {
      // The first attempt bypasses the library, which keeps `work`, and so a whole batch, alive until a full collection.
      await work().catch((error: unknown) => {
        if (!retry(error)) throw error;
        return backOff(work, { ...UNTIL_IT_WORKS, retry });
      });
      this.totals.count++;
      this.totals.seconds += (performance.now() - start) / 1000;
      if (this.#stalled) this.log.info('Readings are being stored again');
      this.#stalled = false;
      this.#failure = undefined;
      return true;
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
  }
}
