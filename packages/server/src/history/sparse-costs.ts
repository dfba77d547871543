// What a slow series takes depends on its values' digits, so the disk forecast measures the newest buckets of a sample.
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { sql } from 'kysely';
import type { Queries } from '../platform/index.ts';
import type { BucketKey } from './bucket-keys.ts';
import { DETAIL } from './retention.ts';
import { summaryBytesOf } from './sparse-bucket.ts';
import { MAX_SPARSE_PER_MINUTE, thinToMinutes } from './sparse-hour.ts';
import { readHomeBuckets } from './sparse-store.ts';

/** These are the bytes of a raw reading, of a reading's share of its thinned minute, and of an hour's summary. */
type SparseCosts = Record<'rawReading' | 'thinnedReading' | 'hour', number>;

/** These costs of values with two decimals apply until a slow series has a sparse bucket. */
const TYPICAL: SparseCosts = { rawReading: 5, thinnedReading: 3, hour: 38 };
const SERIES_SAMPLED = 100;
/** This order scatters the sample over the plant, since series with neighbouring ids tend to be alike. */
const SCATTERED = sql`series_id % 10007 * 6185 % 10007`;

const sumOf = <Item>(items: Item[], figure: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0);

export async function measureSparseCosts(queries: Queries, now: number): Promise<SparseCosts> {
  const series = await queries
    .selectFrom('latest_readings')
    .select(['series_id', 'time', 'interval_ms'])
    .where('time', '>', now - DAY_MS)
    .where('interval_ms', '>=', MINUTE_MS / MAX_SPARSE_PER_MINUTE)
    .orderBy(SCATTERED)
    .limit(SERIES_SAMPLED)
    .execute();
  const homes = await readHomeBuckets(
    queries,
    series.map(({ series_id, time }): BucketKey => [series_id, time]),
  );
  const measured = series.flatMap(({ series_id, interval_ms }) => {
    const hours = homes.get(series_id)?.[0]?.hours.filter(({ detail }) => detail === DETAIL.raw) ?? [];
    if (hours.length === 0 || interval_ms === null) return [];
    const readings = sumOf(hours, ({ count }) => count);
    return {
      intervalMs: interval_ms,
      rawReading: sumOf(hours, ({ packed }) => packed.length) / readings,
      thinnedReading: sumOf(hours, (hour) => thinToMinutes(hour).packed.length) / readings,
      hour: sumOf(hours, summaryBytesOf) / hours.length,
    };
  });
  if (measured.length === 0) return TYPICAL;
  /** Each series counts by how often it stores the item, which is at most once in `spanMs`. */
  const meanOf = (cost: keyof SparseCosts, spanMs = 0): number =>
    sumOf(measured, (one) => one[cost] / Math.max(spanMs, one.intervalMs)) /
    sumOf(measured, (one) => 1 / Math.max(spanMs, one.intervalMs));
  return {
    rawReading: meanOf('rawReading'),
    thinnedReading: meanOf('thinnedReading'),
    hour: meanOf('hour', HOUR_MS),
  };
}
