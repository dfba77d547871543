import { DAY_MS, HOUR_MS, MINUTE_MS, type Tier } from '@thrum/domain';
import type { StorageReport } from '@thrum/protocol';
import { sql } from 'kysely';
import { databaseSize, freeBytesIn, type Database, type Queries } from '../platform/index.ts';
import { DETAIL, readRetention } from './retention.ts';

/** A string names a folder on the database's disk, and a number is that disk's size in bytes. */
export type DatabaseDisk = string | number | undefined;

/**
 * `minute` and `hour` are the bytes of a bucket's row with its indexes and page slack. `packing` is that slack for
 * samples.
 */
const COSTS = {
  sqlite: { minute: 50, hour: 80, packing: 1.15 },
  postgres: { minute: 130, hour: 190, packing: 1.05 },
};
const BUCKETS_SAMPLED = 2000;

/** Each tier's rows a day are estimated from the learned intervals of the series that reported in the last day. */
async function dailyRows(queries: Queries, now: number): Promise<Record<Tier, number>> {
  const series = await queries
    .selectFrom('latest_readings')
    .select(['interval_ms', sql<number>`count(*)`.as('count')])
    .where('time', '>', now - DAY_MS)
    .groupBy('interval_ms')
    .execute();
  const rowsOf = (bucketMs: number): number =>
    series.reduce(
      (total, { interval_ms, count }) => total + (count * DAY_MS) / Math.max(bucketMs, interval_ms ?? DAY_MS),
      0,
    );
  return { raw: rowsOf(1), minute: rowsOf(MINUTE_MS), hour: rowsOf(HOUR_MS) };
}

async function packedBytesPerReading(queries: Queries): Promise<number> {
  const { rows } = await sql<{ bytes: number | null; readings: number | null }>`
    select sum(length(bucket.samples)) as bytes, sum(bucket.count) as readings
    from (select series_id, time from latest_readings order by time desc limit ${BUCKETS_SAMPLED}) as latest
    cross join minute_buckets as bucket
    where bucket.series_id = latest.series_id and bucket.samples is not null
      and bucket.time between latest.time - ${sql.lit(5 * MINUTE_MS)} and latest.time`.execute(queries);
  return (rows[0]?.bytes ?? 0) / (rows[0]?.readings ?? 1);
}

async function daysStored(queries: Queries, tier: Tier, now: number): Promise<number> {
  const oldest = await queries
    .selectFrom('hour_buckets')
    .select('time')
    .where('detail', '=', DETAIL[tier])
    .orderBy('time')
    .limit(1)
    .executeTakeFirst();
  return Math.max(0, (now - (oldest?.time ?? now)) / DAY_MS);
}

export async function readStorage(
  { read, engine }: Database,
  disk: DatabaseDisk,
  now: number,
): Promise<StorageReport> {
  const { total, reusable } = await databaseSize(read, engine);
  const free = typeof disk === 'string' ? await freeBytesIn(disk) : disk && Math.max(0, disk - total);
  const rows = await dailyRows(read, now);
  const cost = COSTS[engine];
  const rawDays = await daysStored(read, 'raw', now);
  const minuteDays = Math.max(rawDays, await daysStored(read, 'minute', now));
  const hourDays = Math.max(minuteDays, await daysStored(read, 'hour', now));
  return {
    retention: await readRetention(read),
    used_bytes: total - reusable,
    free_bytes: free === undefined ? null : free + reusable,
    readings_per_day: Math.round(rows.raw),
    tiers: {
      raw: {
        bytes_per_day: rows.raw * (await packedBytesPerReading(read)) * cost.packing,
        held_days: rawDays,
      },
      minute: { bytes_per_day: rows.minute * cost.minute, held_days: minuteDays },
      hour: { bytes_per_day: rows.hour * cost.hour, held_days: hourDays },
    },
  };
}
