import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.ts';
import { isDiskFull } from './failures.ts';

const RETRY_MS = 500;
const STALLED_AFTER_MS = 3000;

/** Tries the database until it answers. Meanwhile nothing is acknowledged, so the senders keep their readings. */
export class Persistence {
  /** The pieces of work that got done since the start, and how long they took, waits and retries included. */
  readonly totals = { count: 0, seconds: 0 };
  #stalled = false;
  #givingUp = false;
  #failure: unknown;

  constructor(private readonly log: Log) {}

  get isStalled(): boolean {
    return this.#stalled;
  }

  /** The last try failed for want of room. */
  get isOutOfRoom(): boolean {
    return isDiskFull(this.#failure);
  }

  get isGivingUp(): boolean {
    return this.#givingUp;
  }

  /** For shutdown: from now on a failure is final. */
  giveUp(): void {
    this.#givingUp = true;
  }

  /** Says whether the work got done. Work that `isLong` is taken for a stall only once it has failed. */
  async insistOn(work: () => Promise<unknown>, { isLong = false } = {}): Promise<boolean> {
    const start = performance.now();
    const watch = (): NodeJS.Timeout =>
      setTimeout(() => {
        this.#stalled = true;
        this.log.error(
          { err: this.#failure },
          'Cannot store readings; none is acknowledged until that works',
        );
      }, STALLED_AFTER_MS);
    let timer = isLong ? undefined : watch();
    try {
      for (;;) {
        try {
          await work();
          this.totals.count++;
          this.totals.seconds += (performance.now() - start) / 1000;
          if (this.#stalled) this.log.info('Readings are being stored again');
          this.#stalled = false;
          this.#failure = undefined;
          return true;
        } catch (error) {
          this.#failure = error;
          if (this.#givingUp) return false;
          timer ??= watch();
          await sleep(RETRY_MS);
        }
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
