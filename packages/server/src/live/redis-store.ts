import { chunksOf } from '@thrum/domain';
import type { Redis } from 'ioredis';
import type { Log } from '../platform/log.ts';
import { connectRedis } from '../platform/redis.ts';
import { newSecret } from '../platform/secrets.ts';
import { reasonOf, unreachable } from '../platform/startup-error.ts';
import {
  seriesKeyOf,
  type LatestReading,
  type LatestSource,
  type LiveListener,
  type LiveStore,
  type LiveValue,
  type LiveEvent,
} from './live-store.ts';
import { fromLines, latestIn, MARK_SCRIPT, READ_SCRIPT, toLines, WRITE_SCRIPT } from './redis-lines.ts';
import { SharedClock } from './shared-clock.ts';

const REPAIR_EVERY_MS = 1000;
const VALUES_PER_WRITE = 5000;

interface RedisSettings {
  url: string;
  /** Keeps apart the installations that share one Redis. */
  installationId: string;
  source: LatestSource;
  log: Log;
}

/**
 * Redis is believed only while it is known to hold everything. After a failed write, a lost connection or a
 * missing marker, reads go to history until it is rebuilt. This node's own screens get values directly, so
 * neither storage nor screens wait for a Redis that is away.
 */
class RedisStore implements LiveStore {
  readonly #prefix: string;
  readonly #node = newSecret(6);
  readonly #listeners: LiveListener[] = [];
  readonly #clock: SharedClock;
  /**
   * The series whose latest value was replaced by one no newer, each with its present value. A rebuild goes by time
   * alone and cannot do that, so they are written once more when Redis is whole.
   */
  readonly #replaced = new Map<string, LiveValue>();
  #timer: NodeJS.Timeout | undefined;
  #whole = false;
  /** Counts the doubts, so that a rebuild knows whether another arose while it ran. */
  #doubts = 0;
  #repairing: Promise<void> | null = null;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly redis: Redis,
    private readonly subscriber: Redis,
    private readonly settings: RedisSettings,
  ) {
    this.#prefix = `thrum:${settings.installationId}:`;
    this.#clock = new SharedClock(redis, `${this.#prefix}clock`);
    redis.on('close', () => this.#doubt('the connection closed'));
    subscriber.on('message', (_channel: string, message: string) => this.#hear(message));
  }

  /** Always rebuilds: Thrum may have been killed between a commit and its write to Redis. */
  async open(): Promise<void> {
    await this.subscriber.subscribe(`${this.#prefix}live`);
    await this.#clock.join();
    await this.#empty();
    await this.#repair();
    this.#timer = setInterval(() => void this.#maintain(), REPAIR_EVERY_MS);
  }

  async publish(companyId: number, values: readonly LiveValue[]): Promise<void> {
    for (const value of values)
      if (value.replaces || (this.#replaced.size > 0 && this.#replaced.has(seriesKeyOf(value))))
        this.#replaced.set(seriesKeyOf(value), value);
    const written = this.#write(values, `${this.#node} values ${companyId}\n`).then(
      (marker) => marker === null && this.#doubt('it was emptied'),
      (error: unknown) => this.#doubt(reasonOf(error)),
    );
    // Sent first, so a snapshot that is asked for after the screens heard of these values includes them.
    this.#tellValues(companyId, values);
    // Redis takes one batch while the next is judged, and can fall no further behind than that.
    const before = this.#lastWrite;
    this.#lastWrite = written;
    if (this.#whole) await before;
  }

  publishEvent(notice: LiveEvent): void {
    this.#tellNotice(notice);
    this.redis
      .publish(`${this.#prefix}live`, `${this.#node} notice\n${JSON.stringify(notice)}`)
      .catch((error: unknown) => this.#doubt(reasonOf(error)));
  }

  async latest(sensorIds: readonly number[]): Promise<LatestReading[]> {
    if (this.#whole) {
      try {
        const lines = await this.redis.eval(READ_SCRIPT, 0, this.#prefix, sensorIds.join(' '));
        if (typeof lines === 'string') return latestIn(lines, this.#clock.offsetMs);
        this.#doubt('it was emptied');
      } catch (error) {
        this.#doubt(reasonOf(error));
      }
    }
    return this.settings.source(sensorIds);
  }

  addListener(listener: LiveListener): void {
    this.#listeners.push(listener);
  }

  isComplete(): boolean {
    return this.#whole;
  }

  /** A rebuild only adds, and a database that was restored from a copy gives out its sensor ids again. */
  async #empty(): Promise<void> {
    const marker = `${this.#prefix}marker`;
    await this.redis.del(marker);
    for await (const keys of this.redis.scanStream({
      match: `${this.#prefix}latest:*`,
      count: 1000,
    }) as AsyncIterable<string[]>) {
      // The marker again, since another node may have rebuilt meanwhile.
      if (keys.length > 0) await this.redis.unlink([marker, ...keys]);
    }
  }

  async #maintain(): Promise<void> {
    if (this.redis.status !== 'ready') return;
    try {
      await this.#clock.report();
      await this.#repair();
      if (this.#whole && this.#replaced.size > 0) await this.#replaceAgain();
    } catch (error) {
      this.#doubt(reasonOf(error));
    }
  }

  async #replaceAgain(): Promise<void> {
    const written = new Map(this.#replaced);
    const values = Array.from(written.values(), (value) => ({ ...value, replaces: true as const }));
    await this.#write(values, '');
    for (const [series, value] of this.#replaced)
      if (value === written.get(series) || (written.has(series) && !value.replaces))
        this.#replaced.delete(series);
  }

  async #repair(): Promise<void> {
    if (this.#whole || this.redis.status !== 'ready') return;
    await (this.#repairing ??= this.#rebuild()
      .catch((error: unknown) => this.settings.log.warn(`Could not rebuild Redis (${reasonOf(error)})`))
      .finally(() => (this.#repairing = null)));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#repairing;
    if (this.#whole) await this.#lastWrite;
    this.#whole = false;
    this.redis.disconnect();
    this.subscriber.disconnect();
  }

  async #rebuild(): Promise<void> {
    const doubts = this.#doubts;
    const marker = `${this.#prefix}marker`;
    await this.redis.set(marker, `partial ${newSecret(6)}`, 'NX');
    const begun = await this.redis.get(marker);
    for (const values of chunksOf(await this.settings.source(), VALUES_PER_WRITE))
      await this.#write(values, '');
    const marked = await this.redis.eval(MARK_SCRIPT, 0, this.#prefix, begun ?? '');
    this.#whole = marked === 'whole' && doubts === this.#doubts;
    if (this.#whole && doubts > 0) this.settings.log.info('Redis holds the latest values again');
  }

  #write(values: readonly LatestReading[], heading: string): Promise<unknown> {
    return this.redis.eval(WRITE_SCRIPT, 0, this.#prefix, toLines(values, this.#clock.offsetMs), heading);
  }

  #doubt(reason: string): void {
    if (this.#whole)
      this.settings.log.warn(`Redis cannot be relied on (${reason}); reading from history for now`);
    this.#whole = false;
    this.#doubts++;
  }

  #hear(message: string): void {
    if (message.startsWith(this.#node)) return;
    const split = message.indexOf('\n');
    const [, kind, companyId] = message.slice(0, split).split(' ');
    const body = message.slice(split + 1);
    if (kind === 'values') this.#tellValues(Number(companyId), fromLines(body, this.#clock.offsetMs));
    else if (kind === 'notice') this.#tellNotice(JSON.parse(body) as LiveEvent);
  }

  #tellValues(companyId: number, values: readonly LiveValue[]): void {
    for (const listener of this.#listeners) listener.onValues?.(companyId, values);
  }

  #tellNotice(notice: LiveEvent): void {
    for (const listener of this.#listeners) listener.onEvent?.(notice);
  }
}

export async function openRedisStore(settings: RedisSettings): Promise<LiveStore> {
  const store = new RedisStore(await connectRedis(settings.url), await connectRedis(settings.url), settings);
  await store.open().catch(async (error: unknown) => {
    await store.close();
    throw unreachable('Redis', 'THRUM_REDIS_URL', settings.url, error);
  });
  return store;
}
