import { floorTo, groupBy, HOUR_MS, type Reading } from '@thrum/domain';
import { sql } from 'kysely';
import { chunkRows, type Queries } from '../platform/index.ts';
import { groupOf, readJournal, seriesOfGroup } from './journal.ts';
import { mergeWithBuckets } from './merge-buckets.ts';
import { DETAIL } from './retention.ts';
import type { SeriesKey } from './series.ts';

type SeriesReadings = SeriesKey & { readings: Reading[] };

const hourKey = (seriesId: number, time: number): string => `${seriesId}/${floorTo(time, HOUR_MS)}`;

async function findThinnedHours(
  queries: Queries,
  entries: { seriesId: number; time: number }[],
): Promise<Set<string>> {
  const hours = new Map(entries.map((entry) => [hourKey(entry.seriesId, entry.time), entry]));
  const thinned = new Set<string>();
  for (const part of chunkRows([...hours.values()])) {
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
 * `missing` holds the readings of a file that history lacks; a stored reading always wins against a file's. `thinned`
 * counts the others that fall in hours which retention has thinned, and whose summaries already span their values.
 */
export async function siftReadings(
  queries: Queries,
  fromFile: SeriesReadings[],
): Promise<{ missing: SeriesReadings[]; thinned: number }> {
  const missing: SeriesReadings[] = [];
  let thinned = 0;
  for (const [group, members] of groupBy(fromFile, ({ sensorId }) => groupOf(sensorId))) {
    const rows = await seriesOfGroup(queries, group).select(['id', 'sensor_id', 'parameter']).execute();
    const stored = new Map(rows.map(({ id, sensor_id, parameter }) => [`${sensor_id}/${parameter}`, id]));
    // A series that does not exist yet gets a negative id.
    const series = members.map((one, at) => ({
      ...one,
      id: stored.get(`${one.sensorId}/${one.parameter}`) ?? -1 - at,
    }));
    const entries = series.flatMap(({ id, readings }) =>
      readings.map(({ time, value }) => ({ seriesId: id, time, value })),
    );
    const thinnedHours = await findThinnedHours(queries, entries);
    const countThinned = (seriesId: number, readings: Reading[]): number =>
      thinnedHours.size === 0
        ? 0
        : readings.filter(({ time }) => thinnedHours.has(hourKey(seriesId, time))).length;

    const journal = groupBy(
      await readJournal(
        queries,
        group,
        series.map(({ id }) => id),
      ),
      ({ seriesId }) => seriesId,
    );
    const parameters = new Map(series.map(({ id, parameter }) => [id, parameter]));
    const merges = groupBy(
      await mergeWithBuckets(queries, entries, (id) => parameters.get(id) ?? ''),
      ({ seriesId }) => seriesId,
    );
    for (const { id, sensorId, parameter, readings: all } of series) {
      const ofSeries = merges.get(id) ?? [];
      const known = [...(journal.get(id) ?? []), ...ofSeries.flatMap(({ displaced }) => displaced)];
      const knownTimes = new Set(known.map(({ time }) => time));
      const readings = ofSeries.flatMap(({ added }) => added.filter(({ time }) => !knownTimes.has(time)));
      if (readings.length > 0) missing.push({ sensorId, parameter, readings });
      thinned += countThinned(id, all) - countThinned(id, readings);
    }
  }
  return { missing, thinned };
}
