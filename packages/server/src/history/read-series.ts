import {
  floorTo,
  HOUR_MS,
  MINUTE_MS,
  planTrend,
  rollUp,
  summaryOf,
  trendPoints,
  type Parameter,
  type Reading,
  type Summary,
  type TrendGrid,
} from '@thrum/domain';
import type { Readings, Trend } from '@thrum/protocol';
import { sql } from 'kysely';
import type { Database, Queries } from '../platform/database/database.ts';
import { groupOf, readJournal } from './journal.ts';
import { byTime, mergeWithBuckets } from './merge-buckets.ts';
import { unpackSamples } from './packed-samples.ts';

const BUCKETS_PER_PAGE = 500;

/** Both ends are inclusive. */
interface Range {
  from: number;
  to: number;
}

export interface SeriesRange extends Range {
  sensorId: number;
  parameter: Parameter;
}

function within<Item extends Reading>(readings: Item[], { from, to }: Range): Item[] {
  return readings.filter(({ time }) => time >= from && time <= to);
}

/** The series' id, and those of its readings in the range that only the journal has. */
async function openSeries(
  queries: Queries,
  range: SeriesRange,
): Promise<{ id: number; unfolded: Reading[] } | null> {
  const series = await queries
    .selectFrom('series')
    .select('id')
    .where('sensor_id', '=', range.sensorId)
    .where('parameter', '=', range.parameter)
    .executeTakeFirst();
  if (!series) return null;
  const entries = within(await readJournal(queries, groupOf(range.sensorId), series.id), range);
  return {
    id: series.id,
    unfolded: (await mergeWithBuckets(queries, entries)).flatMap((merge) => merge.added),
  };
}

async function* foldedReadings(queries: Queries, seriesId: number, range: Range): AsyncGenerator<Reading[]> {
  for (let start = floorTo(range.from, MINUTE_MS); start <= range.to;) {
    const buckets = await queries
      .selectFrom('minute_buckets')
      .select(['time', 'samples'])
      .where('series_id', '=', seriesId)
      .where('time', '>=', start)
      .where('time', '<=', range.to)
      .orderBy('time')
      .limit(BUCKETS_PER_PAGE)
      .execute();
    yield within(
      buckets.flatMap((bucket) => unpackSamples(bucket.samples, bucket.time)),
      range,
    );
    start = (buckets[BUCKETS_PER_PAGE - 1]?.time ?? Infinity) + MINUTE_MS;
  }
}

export function readReadings(database: Database, range: SeriesRange, limit: number): Promise<Readings> {
  return database.snapshot(async (queries) => {
    const series = await openSeries(queries, range);
    if (!series) return { readings: [] };
    let folded: Reading[] = [];
    for await (const page of foldedReadings(queries, series.id, range)) {
      folded = folded.concat(page);
      if (folded.length > limit) break;
    }
    const all = folded.concat(series.unfolded).sort(byTime);
    const readings = all.slice(0, limit).map(({ time, value }) => ({ time, value }));
    const next = all[limit]?.time;
    return next === undefined ? { readings } : { readings, next };
  });
}

/** Whole buckets where they fit, and finer data at both edges, so nothing outside the range is counted. */
async function summarise(queries: Queries, seriesId: number, grid: TrendGrid): Promise<Summary[]> {
  const { from, to, origin, widthMs, resolutionMs } = grid;
  if (from > to) return [];
  if (resolutionMs < MINUTE_MS) {
    const pages: Summary[][] = [];
    for await (const page of foldedReadings(queries, seriesId, grid)) {
      pages.push(rollUp(page.map(summaryOf), widthMs, origin));
    }
    return pages.flat();
  }

  const inHours = resolutionMs === HOUR_MS;
  const finer = (range: Range): Promise<Summary[]> =>
    summarise(queries, seriesId, { ...grid, ...range, resolutionMs: inHours ? MINUTE_MS : 1 });
  const start = floorTo(from + resolutionMs - 1, resolutionMs);
  const end = floorTo(to + 1, resolutionMs);
  if (start >= end) return finer({ from, to });

  const { rows } = await sql<Summary>`
    select bucket.time - (bucket.time - cast(${origin} as bigint)) % cast(${widthMs} as bigint) as "time",
      sum(bucket.count) as "count", min(bucket.min) as "min", max(bucket.max) as "max", sum(bucket.sum) as "sum"
    from ${sql.table(inHours ? 'hour_buckets' : 'minute_buckets')} as bucket
    where bucket.series_id = ${seriesId} and bucket.time >= ${start} and bucket.time < ${end}
    group by 1`.execute(queries);
  return rows.concat(await finer({ from, to: start - 1 }), await finer({ from: end, to }));
}

export function readTrend(database: Database, range: SeriesRange, points: number): Promise<Trend> {
  return database.snapshot(async (queries) => {
    const series = await openSeries(queries, range);
    if (!series) return { points: [] };
    const grid = planTrend(range.from, range.to, points);
    const folded = await summarise(queries, series.id, grid);
    return { points: trendPoints(folded.concat(series.unfolded.map(summaryOf)), grid) };
  });
}
