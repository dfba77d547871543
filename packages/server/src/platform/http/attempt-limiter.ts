import { monotonicNow } from '../clock.ts';

const WINDOW_MS = 5 * 60_000;
const SIGN_IN_LIMITS = { perName: 10, perAddress: 50 };

export type Attempt<Result> = { result: Result | null } | { retryAfterMs: number };

interface Failure {
  address: string;
  username: string;
  time: number;
}

/**
 * Limits failed sign-ins for each address, and more tightly for each name at an address, so that a stranger
 * cannot lock a user out from elsewhere. One address's attempts run in turn: a burst cannot outrun the count.
 */
export class AttemptLimiter {
  #failures: Failure[] = [];
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(
    private readonly now: () => number = monotonicNow,
    private readonly limits = SIGN_IN_LIMITS,
  ) {}

  /** `check` gives null for a failure. */
  attempt<Result>(
    address: string,
    username: string,
    check: () => Promise<Result | null>,
  ): Promise<Attempt<Result>> {
    const attempt = (this.#turns.get(address) ?? Promise.resolve()).then(
      async (): Promise<Attempt<Result>> => {
        const retryAfterMs = this.#waitMs(address, username);
        if (retryAfterMs > 0) return { retryAfterMs };
        const result = await check();
        if (result === null) this.#failures.push({ address, username, time: this.now() });
        else
          this.#failures = this.#failures.filter(
            (past) => past.address !== address || past.username !== username,
          );
        return { result };
      },
    );
    const turn: Promise<unknown> = attempt
      .catch(() => undefined)
      .then(() => this.#turns.get(address) === turn && this.#turns.delete(address));
    this.#turns.set(address, turn);
    return attempt;
  }

  #waitMs(address: string, username: string): number {
    const windowStart = this.now() - WINDOW_MS;
    this.#failures = this.#failures.filter((failure) => failure.time > windowStart);
    const ofAddress = this.#failures.filter((failure) => failure.address === address);
    const ofName = ofAddress.filter((failure) => failure.username === username);
    const blocking = [ofAddress.at(-this.limits.perAddress), ofName.at(-this.limits.perName)];
    return Math.max(...blocking.map((failure) => (failure ? failure.time - windowStart : 0)));
  }
}
