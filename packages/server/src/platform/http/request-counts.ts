import type { FastifyRateLimitStore } from '@fastify/rate-limit';
import { monotonicNow } from '../clock.ts';

/** Counts each address's requests. The plugin's own store would stretch its window by any step back of the wall clock. */
export class RequestCounts implements FastifyRateLimitStore {
  /** In the order in which they end. */
  readonly #windows = new Map<string, { ends: number; count: number }>();

  incr(address: string, answer: Parameters<FastifyRateLimitStore['incr']>[1], windowMs: number): void {
    const now = monotonicNow();
    for (const [other, { ends }] of this.#windows) {
      if (ends > now) break;
      this.#windows.delete(other);
    }
    const window = this.#windows.get(address) ?? { ends: now + windowMs, count: 0 };
    window.count += 1;
    this.#windows.set(address, window);
    answer(null, { current: window.count, ttl: window.ends - now });
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}
