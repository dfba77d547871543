import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { monotonicNow } from '../clock.ts';

const WINDOW_MS = 5 * 60_000;
const SIGN_IN_LIMITS = { perName: 10, perAddress: 50 };

type Attempt<Result> = { result: Result | null } | { retryAfterMs: number };

interface Client {
  mutex: Mutex;
  failures: { name: string; time: number }[];
}

/**
 * Limits the failures of each address in any five minutes, and more tightly those of each name at an address, so that
 * a stranger cannot lock a user out from elsewhere. The window runs on the monotonic clock.
 */
export class AttemptLimiter {
  readonly #clients = new LRUCache<string, Client>({ ttl: WINDOW_MS, ttlAutopurge: true });

  constructor(
    private readonly now: () => number = monotonicNow,
    private readonly limits = SIGN_IN_LIMITS,
  ) {}

  /** `check` resolves to null for a failure. One address's checks run one at a time, so a burst cannot outrun the count. */
  attempt<Result>(
    address: string,
    name: string,
    check: () => Promise<Result | null>,
  ): Promise<Attempt<Result>> {
    const client = this.#clients.get(address) ?? { mutex: new Mutex(), failures: [] };
    this.#clients.set(address, client);
    return client.mutex.runExclusive(async () => {
      const windowStart = this.now() - WINDOW_MS;
      const recent = client.failures.filter((failure) => failure.time > windowStart);
      const ofName = recent.filter((failure) => failure.name === name);
      const blocking = ofName.at(-this.limits.perName) ?? recent.at(-this.limits.perAddress);
      if (blocking) return { retryAfterMs: blocking.time - windowStart };

      const result = await check();
      client.failures =
        result === null
          ? [...recent, { name, time: this.now() }]
          : recent.filter((failure) => failure.name !== name);
      // This restarts the entry's lifetime, which must cover the failure that was just recorded.
      this.#clients.set(address, client);
      return { result };
    });
  }
}
