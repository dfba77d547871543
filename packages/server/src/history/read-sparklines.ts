import {
  floorTo,
  groupBy,
  MAX_AHEAD_MS,
  MINUTE_MS,
  summaryOf,
  trendPoints,
  type TrendPoint,
} from '@thrum/domain';
import { SPARKLINE_MINUTES } from '@thrum/protocol';
import type { Database } from '../platform/index.ts';
import { groupOf, readJournal } from './journal.ts';
import { mergeWithBuckets, revisedMinutes } from './merge-buckets.ts';
import { within } from './readings.ts';
import { minutesOver, seriesIdOf, type SeriesKey } from './series.ts';
import { minutesOf } from './sparse-hour.ts';
import { readSparseHours } from './sparse-store.ts';

/** A sparkline is a series' last hour by the minute. Each group's journal is read once for all its series. */
export function readSparklines(database: Database, keys: SeriesKey[], now: number): Promise<TrendPoint[][]> {
  const from = floorTo(now, MINUTE_MS) - SPARKLINE_MINUTES * MINUTE_MS;
  const grid = { from, to: now + MAX_AHEAD_MS, origin: from, widthMs: MINUTE_MS, resolutionMs: MINUTE_MS };
  return database.snapshot(async (queries) => {
    const trends = new Map<SeriesKey, TrendPoint[]>();
    for (const [group, neighbours] of groupBy(keys, ({ sensorId }) => groupOf(sensorId))) {
      const ids = new Map<SeriesKey, number>();
      for (const key of neighbours) ids.set(key, (await seriesIdOf(queries, key)) ?? 0);
      const parameters = new Map(Array.from(ids, ([key, id]) => [id, key.parameter]));
      const merges = await mergeWithBuckets(
        queries,
        within(await readJournal(queries, group, [...ids.values()]), grid),
        (id) => parameters.get(id) ?? '',
      );
      for (const [key, id] of ids) {
        const dense = await minutesOver(queries, id, grid)
          .select(['time', 'count', 'min', 'max', 'sum'])
          .execute();
        const sparse = within((await readSparseHours(queries, id, grid)).flatMap(minutesOf), grid);
        const own = merges.filter(({ seriesId }) => seriesId === id);
        const revised = revisedMinutes(own);
        const folded = dense.concat(sparse).filter(({ time }) => !revised.some((one) => one.time === time));
        const raw = [...revised.flatMap(({ stored }) => stored), ...own.flatMap(({ added }) => added)];
        trends.set(key, trendPoints([...folded, ...raw.map(summaryOf)], grid));
      }
    }
    return keys.map((key) => trends.get(key) ?? []);
  });
}
