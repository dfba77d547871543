import {
  floorTo,
  HOUR_MS,
  MINUTE_MS,
  rollUp,
  summaryOf,
  trendPoints,
  type Summary,
  type TrendGrid,
  type TrendPoint,
} from '@thrum/domain';
import { sql } from 'kysely';
import type { Database, Queries } from '../platform/index.ts';
import { revisedMinutes } from './merge-buckets.ts';
import { unpackSamples } from './packed-samples.ts';
import { byTime, within, type Range } from './readings.ts';
import { DETAIL } from './retention.ts';
import { minutesOver, openSeries, type SeriesKey } from './series.ts';
import { minutesOf, type SparseHour } from './sparse-hour.ts';
import { sparseHourPages } from './sparse-store.ts';

const BUCKETS_PER_PAGE = 500;
const SUMMARY = ['time', 'count', 'min', 'max', 'sum'] as const;

interface TrendQuery {
  queries: Queries;
  seriesId: number;
  grid: TrendGrid;
}

/** A bucket that cannot be split counts whole wherever it touches the range, so that no spike in it is missed. */
const wholeBucket = (bucket: Summary, bucketMs: number, { from }: Range): Summary => ({
  ...bucket,
  time: Math.max(bucket.time, from),
  until: bucket.time + bucketMs,
});

async function fromReadings({ queries, seriesId, grid }: TrendQuery, range: Range): Promise<Summary[]> {
  const pages: Summary[][] = [];
  for (let from = range.from; from <= range.to;) {
    const buckets = await minutesOver(queries, seriesId, { from, to: range.to })
      .select([...SUMMARY, 'samples'])
      .orderBy('time')
      .limit(BUCKETS_PER_PAGE)
      .execute();
    const summaries = buckets.flatMap(({ samples, ...bucket }) =>
      samples
        ? within(unpackSamples(samples, bucket.time), range).map(summaryOf)
        : wholeBucket(bucket, MINUTE_MS, range),
    );
    pages.push(rollUp(summaries, grid.widthMs, grid.origin));
    from = (buckets[BUCKETS_PER_PAGE - 1]?.time ?? Infinity) + MINUTE_MS;
  }
  return pages.flat();
}

/** Whole buckets are used where they fit, and finer data at both edges, so nothing outside the range is counted. */
async function fromBuckets(
  query: TrendQuery,
  range: Range,
  bucketMs: number,
  finer: (query: TrendQuery, range: Range) => Promise<Summary[]>,
): Promise<Summary[]> {
  const { queries, seriesId, grid } = query;
  const { from, to } = range;
  const start = floorTo(from + bucketMs - 1, bucketMs);
  const end = floorTo(to + 1, bucketMs);
  if (grid.resolutionMs < bucketMs || start >= end) return finer(query, range);

  const { rows } = await sql<Summary>`
    select bucket.time - (bucket.time - cast(${grid.origin} as bigint)) % cast(${grid.widthMs} as bigint) as "time",
      sum(bucket.count) as "count", min(bucket.min) as "min", max(bucket.max) as "max", sum(bucket.sum) as "sum"
    from ${sql.table(bucketMs === HOUR_MS ? 'dense_hours' : 'minute_buckets')} as bucket
    where bucket.series_id = ${seriesId} and bucket.time >= ${start} and bucket.time < ${end}
    group by 1`.execute(queries);
  return rows.concat(await finer(query, { from, to: start - 1 }), await finer(query, { from: end, to }));
}

async function fromMinutes(query: TrendQuery, range: Range): Promise<Summary[]> {
  if (range.from > range.to) return [];
  const thinnedHours = await query.queries
    .selectFrom('dense_hours')
    .select(SUMMARY)
    .where('series_id', '=', query.seriesId)
    .where('time', '>=', floorTo(range.from, HOUR_MS))
    .where('time', '<=', range.to)
    .where('detail', '<', DETAIL.minute)
    .execute();
  return thinnedHours
    .map((hour) => wholeBucket(hour, HOUR_MS, range))
    .concat(await fromBuckets(query, range, MINUTE_MS, fromReadings));
}

/** This makes the same choices for a sparse hour that the queries above make for dense ones. */
function fromSparseHour(hour: SparseHour, range: Range, resolutionMs: number): Summary | Summary[] {
  const fits = ({ time }: Summary, bucketMs: number): boolean =>
    resolutionMs >= bucketMs && time >= range.from && time + bucketMs - 1 <= range.to;
  if (fits(hour, HOUR_MS)) return hour;
  if (hour.detail < DETAIL.minute) return wholeBucket(hour, HOUR_MS, range);
  return within(minutesOf(hour), { from: floorTo(range.from, MINUTE_MS), to: range.to }).flatMap((minute) => {
    if (fits(minute, MINUTE_MS)) return minute;
    return minute.readings
      ? within(minute.readings, range).map(summaryOf)
      : wholeBucket(minute, MINUTE_MS, range);
  });
}

async function fromFolded(query: TrendQuery, range: Range): Promise<Summary[]> {
  if (range.from > range.to) return [];
  const { queries, seriesId, grid } = query;
  const pages = [await fromBuckets(query, range, HOUR_MS, fromMinutes)];
  for await (const hours of sparseHourPages(queries, seriesId, range)) {
    const summaries = hours.flatMap((hour) => fromSparseHour(hour, range, grid.resolutionMs));
    pages.push(rollUp(summaries, grid.widthMs, grid.origin));
  }
  return pages.flat();
}

export function readTrend(database: Database, key: SeriesKey, grid: TrendGrid): Promise<TrendPoint[]> {
  return database.snapshot(async (queries) => {
    const series = await openSeries(queries, { ...key, ...grid });
    if (!series) return [];
    const query = { queries, seriesId: series.id, grid };

    const parts = series.merges.map(({ added }) => within(added, grid).map(summaryOf));
    let { from } = grid;
    for (const { time, stored } of revisedMinutes(series.merges).sort(byTime)) {
      parts.push(await fromFolded(query, { from, to: time - 1 }), within(stored, grid).map(summaryOf));
      from = time + MINUTE_MS;
    }
    parts.push(await fromFolded(query, { from, to: grid.to }));
    return trendPoints(parts.flat(), grid);
  });
}
