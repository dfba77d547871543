import { floorTo, groupBy, HOUR_MS, type Reading } from '@thrum/domain';
import { sql } from 'kysely';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { DETAIL } from './detail.ts';
import { groupOf, readJournal, seriesOfGroup } from './journal.ts';
import { mergeWithBuckets } from './merge-buckets.ts';
import type { SeriesKey } from './open-series.ts';

type Offered = SeriesKey & { readings: Reading[] };

const hourKey = (seriesId: number, time: number): string => `${seriesId}/${floorTo(time, HOUR_MS)}`;

async function thinnedAmong(
  queries: Queries,
  entries: { seriesId: number; time: number }[],
): Promise<Set<string>> {
  const hours = new Map(entries.map((entry) => [hourKey(entry.seriesId, entry.time), entry]));
  const thinned = new Set<string>();
  for (const part of statementsOf([...hours.values()])) {
    const keys = part.map(
      ({ seriesId, time }) => sql`(cast(${seriesId} as integer), cast(${floorTo(time, HOUR_MS)} as bigint))`,
    );
    const { rows } = await sql<{ series_id: number; time: number }>`
      with wanted (series_id, time) as (values ${sql.join(keys)})
      select whole.series_id, whole.time from wanted cross join hour_buckets as whole
      where whole.series_id = wanted.series_id and whole.time = wanted.time
        and whole.detail < ${sql.lit(DETAIL.raw)}`.execute(queries);
    for (const { series_id, time } of rows) thinned.add(hourKey(series_id, time));
  }
  return thinned;
}

/**
 * Those of the readings that a fold would keep, and how many it would drop because their hour is thinned.
 * The rest are there already.
 */
export async function siftReadings(
  queries: Queries,
  offered: Offered[],
): Promise<{ fresh: Offered[]; thinned: number }> {
  const fresh: Offered[] = [];
  let thinned = 0;
  for (const [group, members] of groupBy(offered, ({ sensorId }) => groupOf(sensorId))) {
    const rows = await seriesOfGroup(queries, group).select(['id', 'sensor_id', 'parameter']).execute();
    const stored = new Map(rows.map(({ id, sensor_id, parameter }) => [`${sensor_id}/${parameter}`, id]));
    // A series that does not exist yet gets an id that none has.
    const series = members.map((one, at) => ({
      ...one,
      id: stored.get(`${one.sensorId}/${one.parameter}`) ?? -1 - at,
    }));
    const entries = series.flatMap(({ id, readings }) =>
      readings.map(({ time, value }) => ({ seriesId: id, time, value, freshUntil: 0, intervalMs: null })),
    );
    const closed = await thinnedAmong(queries, entries);
    if (closed.size > 0)
      thinned += entries.filter(({ seriesId, time }) => closed.has(hourKey(seriesId, time))).length;

    const journal = groupBy(
      await readJournal(
        queries,
        group,
        series.map(({ id }) => id),
      ),
      ({ seriesId }) => seriesId,
    );
    const merges = groupBy(await mergeWithBuckets(queries, entries), ({ seriesId }) => seriesId);
    for (const { id, sensorId, parameter } of series) {
      const unfolded = new Set(journal.get(id)?.map(({ time }) => time));
      const readings = merges
        .get(id)
        ?.flatMap(({ added }) => added.filter(({ time }) => !unfolded.has(time)));
      if (readings?.length) fresh.push({ sensorId, parameter, readings });
    }
  }
  return { fresh, thinned };
}
