import { Mutex } from 'async-mutex';

const RETRY_MS = 2000;

/**
 * Runs a job on request, and again every two seconds for as long as it fails. Runs never overlap, and all requests
 * that arrive during one run share the next.
 */
export class RetryingJob {
  readonly #mutex = new Mutex();
  #nextRun: Promise<boolean> | undefined;
  #retryTimer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(
    private readonly work: () => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Resolves to whether the first run that starts after this call succeeded. */
  run(): Promise<boolean> {
    return (this.#nextRun ??= this.#mutex.runExclusive(() => this.#attempt()));
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#retryTimer);
    await this.#mutex.waitForUnlock();
  }

  async #attempt(): Promise<boolean> {
    this.#nextRun = undefined;
    clearTimeout(this.#retryTimer);
    if (this.#isStopped) return false;
    try {
      await this.work();
      return true;
    } catch (error) {
      this.#scheduleRetry(error);
      return false;
    }
  }

  #scheduleRetry(error: unknown): void {
    if (this.#isStopped) return;
    this.onFailure(error);
    this.#retryTimer = setTimeout(() => void this.run(), RETRY_MS);
  }
}
