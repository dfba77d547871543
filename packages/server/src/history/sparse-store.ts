// These functions read and write the table `sparse_buckets`.
import { floorTo, groupBy, HOUR_MS } from '@thrum/domain';
import { sql } from 'kysely';
import { chunkRows, fromExcluded, type Queries } from '../platform/index.ts';
import { joinBuckets, wantedKeys, type BucketKey } from './bucket-keys.ts';
import { byTime, within, type Range } from './readings.ts';
import { DETAIL } from './retention.ts';
import {
  editBuckets,
  unpackBucket,
  type HourEdits,
  type SparseBucket,
  type SparseChanges,
  type SparseRow,
} from './sparse-bucket.ts';
import type { SparseHour } from './sparse-hour.ts';

/** Most readers stop after a few buckets, so pages start small and grow. */
const BUCKETS_PER_PAGE = { first: 12, most: 128 };

export type Order = 'asc' | 'desc';

/**
 * An hour's home is the last bucket that starts no later than it, or else the series' first. If the hour is in any
 * bucket, it is in that one. The result has each series' homes in time order.
 */
export async function readHomeBuckets(
  queries: Queries,
  hours: readonly BucketKey[],
): Promise<Map<number, SparseBucket[]>> {
  if (hours.length === 0) return new Map();
  const ofSeries = sql`from sparse_buckets as other where other.series_id = wanted.series_id`;
  const { rows } = await sql<SparseRow>`
    select bucket.* from (
      select distinct wanted.series_id, coalesce(
        (select other.time ${ofSeries} and other.time <= wanted.time order by other.time desc limit 1),
        (select other.time ${ofSeries} order by other.time limit 1)) as time
      from ${wantedKeys(queries, hours)}) as wanted
    ${joinBuckets(queries, 'sparse_buckets')}`.execute(queries);
  const bySeries = groupBy(rows.sort(byTime), ({ series_id }) => series_id);
  return new Map(Array.from(bySeries, ([seriesId, own]) => [seriesId, own.map(unpackBucket)]));
}

/** The pages hold the series' sparse hours that touch the range, and that have at least this `detail`. */
export async function* sparseHourPages(
  queries: Queries,
  seriesId: number,
  { from, to }: Range,
  { order = 'asc', detail = DETAIL.hour }: { order?: Order; detail?: number } = {},
): AsyncGenerator<SparseHour[]> {
  const hours = { from: floorTo(from, HOUR_MS), to };
  const ofSeries = queries.selectFrom('sparse_buckets').where('series_id', '=', seriesId);
  // The start is found first, since PostgreSQL would otherwise expect few rows, and sort all of them for each page.
  const starts = ofSeries.select('time').limit(1);
  const first = await queries
    .selectNoFrom(({ fn }) =>
      fn
        .coalesce(starts.where('time', '<=', from).orderBy('time', 'desc'), starts.orderBy('time'))
        .as('time'),
    )
    .executeTakeFirstOrThrow();
  let [start, end] = [first.time ?? Infinity, to];
  if (start > end) return;
  for (let limit = BUCKETS_PER_PAGE.first; ; limit = Math.min(2 * limit, BUCKETS_PER_PAGE.most)) {
    const rows = await ofSeries
      .selectAll()
      .where('time', '>=', start)
      .where('time', '<=', end)
      .where('detail', '>=', detail)
      .orderBy('time', order)
      .limit(limit)
      .execute();
    const page = rows.sort(byTime).flatMap((row) => within(unpackBucket(row).hours, hours));
    yield order === 'asc' ? page : page.reverse();
    const last = rows.at(order === 'asc' ? -1 : 0);
    if (!last || rows.length < limit) return;
    if (order === 'asc') start = last.time + 1;
    else end = last.time - 1;
  }
}

/** Reads all the sparse hours that touch a short range, in time order. */
export async function readSparseHours(
  queries: Queries,
  seriesId: number,
  range: Range,
): Promise<SparseHour[]> {
  const pages = [];
  for await (const page of sparseHourPages(queries, seriesId, range)) pages.push(page);
  return pages.flat();
}

export async function saveSparseChanges(queries: Queries, { saved, deleted }: SparseChanges): Promise<void> {
  if (deleted.length > 0) {
    const keys = deleted.map(({ series_id, time }): BucketKey => [series_id, time]);
    await sql`delete from sparse_buckets
      where (series_id, time) in (select series_id, time from ${wantedKeys(queries, keys)})`.execute(queries);
  }
  const update = fromExcluded('detail', 'written', 'min', 'max', 'hours', 'samples');
  for (const rows of chunkRows(saved)) {
    await queries
      .insertInto('sparse_buckets')
      .values(rows)
      .onConflict((on) => on.columns(['series_id', 'time']).doUpdateSet(update))
      .execute();
  }
}

/** This must not run beside anything else that writes the series' buckets. */
export async function editSparseHours(queries: Queries, seriesId: number, edits: HourEdits): Promise<void> {
  const keys = Array.from(edits.keys(), (time): BucketKey => [seriesId, time]);
  const changes: SparseChanges = { saved: [], deleted: [] };
  editBuckets(changes, seriesId, (await readHomeBuckets(queries, keys)).get(seriesId) ?? [], edits);
  await saveSparseChanges(queries, changes);
}
