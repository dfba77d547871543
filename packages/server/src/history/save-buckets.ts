// These functions turn merged minutes into rows of the bucket tables, and write them.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import {
  chunksOf,
  floorTo,
  groupBy,
  HOUR_MS,
  MINUTE_MS,
  rollUp,
  summaryOf,
  type Summary,
} from '@thrum/domain';
import { sql, type Insertable, type RawBuilder } from 'kysely';
import { chunkRows, type Queries, type Tables } from '../platform/index.ts';
import { byTime, type BucketMerge } from './merge-buckets.ts';
import { packSamples } from './packed-samples.ts';
import { DETAIL } from './retention.ts';

/** Live readings are processed between two slices of the work. */
const BUCKETS_PER_SLICE = 64;

interface BucketRows {
  /** These rows replace minutes that still have their raw readings. */
  minutes: Tables['minute_buckets'][];
  /** The deltas are added to the stored summaries. Only thinned minutes need them. */
  minuteDeltas: Tables['minute_buckets'][];
  hourDeltas: Insertable<Tables['hour_buckets']>[];
  /** These hours have lost a reading, which may have been their minimum. */
  revisedHours: { seriesId: number; time: number }[];
}

function wholeMinute({ seriesId, minute, stored, added }: BucketMerge): Tables['minute_buckets'][] {
  const readings = stored.concat(added).sort(byTime);
  const samples = packSamples(readings, minute);
  return rollUp(readings.map(summaryOf), MINUTE_MS).map((summary) => ({
    series_id: seriesId,
    ...summary,
    samples,
  }));
}

function deltasOf({ added, displaced }: BucketMerge): Summary[] {
  const removals = displaced.map(({ time, value }) => ({
    time,
    count: -1,
    sum: -value,
    min: value,
    max: value,
  }));
  return added.map(summaryOf).concat(removals);
}

async function inSlices<Item, Row>(items: Item[], rowsOf: (item: Item) => Row[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const slice of chunksOf(items, BUCKETS_PER_SLICE))
    rows.push(...(await yieldToEventLoop(slice.flatMap(rowsOf))));
  return rows;
}

export async function bucketRowsOf(all: BucketMerge[], written: number): Promise<BucketRows> {
  const merges = all.filter(({ added }) => added.length > 0);
  const withDetail = (wanted: number): BucketMerge[] => merges.filter(({ detail }) => detail === wanted);
  return {
    minutes: await inSlices(withDetail(DETAIL.raw), wholeMinute),
    minuteDeltas: withDetail(DETAIL.minute).flatMap((merge) =>
      rollUp(deltasOf(merge), MINUTE_MS).map((delta) => ({
        series_id: merge.seriesId,
        ...delta,
        samples: null,
      })),
    ),
    hourDeltas: await inSlices([...groupBy(merges, ({ seriesId }) => seriesId)], ([series_id, ofSeries]) =>
      rollUp(ofSeries.flatMap(deltasOf), HOUR_MS).map((delta) => ({ series_id, written, ...delta })),
    ),
    revisedHours: merges.flatMap(({ seriesId, minute, displaced }) =>
      displaced.length > 0 ? { seriesId, time: floorTo(minute, HOUR_MS) } : [],
    ),
  };
}

/** In an upsert, these columns take the values of the row that was to be inserted. */
export function fromExcluded<Column extends string>(...columns: Column[]): Record<Column, RawBuilder<never>> {
  const pairs = columns.map((column) => [column, sql.ref(`excluded.${column}`)]);
  return Object.fromEntries(pairs) as Record<Column, RawBuilder<never>>;
}

function addedTo(
  table: 'minute_buckets' | 'hour_buckets',
): Record<'count' | 'sum' | 'min' | 'max', RawBuilder<number>> {
  const own = (column: string): RawBuilder<number> => sql.ref(`${table}.${column}`);
  return {
    count: sql`${own('count')} + excluded.count`,
    sum: sql`${own('sum')} + excluded.sum`,
    min: sql`case when excluded.min < ${own('min')} then excluded.min else ${own('min')} end`,
    max: sql`case when excluded.max > ${own('max')} then excluded.max else ${own('max')} end`,
  };
}

export async function saveBuckets(queries: Queries, rows: BucketRows): Promise<void> {
  const minuteUpserts = [
    { minutes: rows.minutes, update: fromExcluded('count', 'min', 'max', 'sum', 'samples') },
    { minutes: rows.minuteDeltas, update: addedTo('minute_buckets') },
  ];
  for (const { minutes, update } of minuteUpserts) {
    for (const values of chunkRows(minutes)) {
      await queries
        .insertInto('minute_buckets')
        .values(values)
        .onConflict((on) => on.columns(['series_id', 'time']).doUpdateSet(update))
        .execute();
    }
  }
  for (const values of chunkRows(rows.hourDeltas)) {
    await queries
      .insertInto('hour_buckets')
      .values(values)
      .onConflict((on) =>
        on
          .columns(['series_id', 'time'])
          .doUpdateSet({ ...addedTo('hour_buckets'), ...fromExcluded('written') }),
      )
      .execute();
  }
  for (const [time, hours] of groupBy(rows.revisedHours, (hour) => hour.time)) {
    const lowest = sql<number>`(select min(bucket.min) from minute_buckets as bucket
      where bucket.series_id = hour_buckets.series_id and bucket.time >= ${time} and bucket.time < ${time + HOUR_MS})`;
    for (const ids of chunkRows([...new Set(hours.map(({ seriesId }) => seriesId))])) {
      await queries
        .updateTable('hour_buckets')
        .set({ min: lowest })
        .where('series_id', 'in', ids)
        .where('time', '=', time)
        .execute();
    }
  }
}
