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
import { mergeWithBuckets } from './merge-buckets.ts';
import { minutesOver, seriesIdOf, within, type SeriesKey } from './series.ts';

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
        const folded = await minutesOver(queries, id, grid)
          .select(['time', 'count', 'min', 'max', 'sum'])
          .execute();
        const own = merges.filter(({ seriesId }) => seriesId === id);
        const merged = new Set(
          own.flatMap(({ minute, stored, displaced }) =>
            stored.length + displaced.length > 0 ? minute : [],
          ),
        );
        const raw = own.flatMap(({ stored, added }) => stored.concat(added).map(summaryOf));
        trends.set(key, trendPoints([...folded.filter(({ time }) => !merged.has(time)), ...raw], grid));
      }
    }
    return keys.map((key) => trends.get(key) ?? []);
  });
}
