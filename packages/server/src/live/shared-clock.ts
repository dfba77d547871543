import type { Redis } from 'ioredis';
import { monotonicNow } from '../platform/index.ts';

/** Nodes report every second, so a running node's report is younger than this. */
const RECENT_MS = 2000;

/** The script keeps and returns the later of the stored time and the given one. Its arguments are the key and a time. */
const ADVANCE_SCRIPT = `
  local stored = redis.call('GET', ARGV[1])
  if stored and tonumber(stored) >= tonumber(ARGV[2]) then return stored end
  redis.call('SET', ARGV[1], ARGV[2])
  return ARGV[2]`;

/**
 * All the nodes on one Redis agree on this monotonic clock, whatever their wall clocks say, and freshness is written to
 * Redis on it. Each node reports its own reading, and follows the node that is furthest ahead.
 */
export class SharedClock {
  /** The shared time is the node's own monotonic time plus this offset. */
  offsetMs = 0;

  constructor(
    private readonly redis: Redis,
    private readonly key: string,
  ) {}

  /** A node that starts takes the others' time, so that the values that they have written stay right. */
  async join(): Promise<void> {
    const stored = await this.redis.get(this.key);
    const aheadMs = stored === null ? 0 : Number(stored) - monotonicNow();
    if (aheadMs > 0 || aheadMs < -RECENT_MS) this.offsetMs = aheadMs;
    await this.report();
  }

  async report(): Promise<void> {
    const furthest = await this.redis.eval(ADVANCE_SCRIPT, 0, this.key, monotonicNow() + this.offsetMs);
    this.offsetMs = Math.max(this.offsetMs, Number(furthest) - monotonicNow());
  }
}
