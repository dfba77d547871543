import { floorTo, HOUR_MS, MINUTE_MS, type Reading } from '@thrum/domain';
import type { Readings } from '@thrum/protocol';
import type { Database, Queries } from '../platform/index.ts';
import { unpackSamples } from './packed-samples.ts';
import { byTime, within, type Range } from './readings.ts';
import { DETAIL } from './retention.ts';
import { minutesOver, openSeries, type SeriesRange } from './series.ts';
import { readingsOf } from './sparse-hour.ts';
import { sparseHourPages, type Order } from './sparse-store.ts';

const MAX_BUCKETS_PER_PAGE = 500;

/** Thinned history is skipped by the hour, which is sixty times quicker than by the minute. */
async function fromFirstRawHour(queries: Queries, seriesId: number, { from, to }: Range): Promise<Range> {
  const first = await queries
    .selectFrom('dense_hours')
    .select('time')
    .where('series_id', '=', seriesId)
    .where('time', '>=', floorTo(from, HOUR_MS))
    .where('detail', '>', DETAIL.minute)
    .orderBy('time')
    .limit(1)
    .executeTakeFirst();
  return { from: Math.max(from, first?.time ?? to + 1), to };
}

/** Starts at the end of the range that the order puts first, and returns more than `limit` readings if there are that many. */
async function readDense(
  queries: Queries,
  seriesId: number,
  range: Range,
  limit: number,
  order: Order,
): Promise<Reading[]> {
  const perPage = Math.min(limit + 2, MAX_BUCKETS_PER_PAGE);
  const rest = await fromFirstRawHour(queries, seriesId, range);
  const readings: Reading[] = [];
  while (rest.from <= rest.to) {
    const buckets = await minutesOver(queries, seriesId, rest)
      .select(['time', 'samples'])
      .where('samples', 'is not', null)
      .$narrowType<{ samples: Uint8Array }>()
      .orderBy('time', order)
      .limit(perPage)
      .execute();
    for (const { time, samples } of buckets) {
      for (const reading of within(unpackSamples(samples, time), range)) readings.push(reading);
      if (readings.length > limit) return readings;
      if (order === 'asc') rest.from = time + MINUTE_MS;
      else rest.to = time - 1;
    }
    if (buckets.length < perPage) break;
  }
  return readings;
}

/** Does for sparse hours what `readDense` does for dense ones. */
async function readSparse(
  queries: Queries,
  seriesId: number,
  range: Range,
  limit: number,
  order: Order,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  for await (const hours of sparseHourPages(queries, seriesId, range, { order, detail: DETAIL.raw }))
    for (const hour of hours) if (readings.push(...within(readingsOf(hour), range)) > limit) return readings;
  return readings;
}

export function readReadings(
  database: Database,
  range: SeriesRange,
  limit: number,
  order: Order = 'asc',
): Promise<Readings> {
  return database.snapshot(async (queries) => {
    const series = await openSeries(queries, range);
    if (!series) return { readings: [] };
    const unfolded = within(
      series.merges.flatMap(({ added }) => added),
      range,
    );
    const displaced = new Set(series.merges.flatMap((merge) => merge.displaced.map(({ time }) => time)));
    const all = (await readDense(queries, series.id, range, limit, order))
      .concat(await readSparse(queries, series.id, range, limit, order))
      .filter(({ time }) => !displaced.has(time))
      .concat(unfolded)
      .sort(byTime);
    if (order === 'desc') all.reverse();
    const readings = all.slice(0, limit).map(({ time, value }) => ({ time, value }));
    const next = all[limit]?.time;
    return next === undefined ? { readings } : { readings, next };
  });
}
