import type { Reading, Summary } from '@thrum/domain';
import type { Database, Queries } from '../platform/index.ts';
import { byTime } from './readings.ts';
import { DETAIL } from './retention.ts';
import { minutesOf } from './sparse-hour.ts';
import { sparseHourPages } from './sparse-store.ts';

const meanOf = ({ time, sum, count }: Pick<Summary, 'time' | 'sum' | 'count'>): Reading => ({
  time,
  value: sum / count,
});

async function readSparseMeans(
  queries: Queries,
  seriesId: number,
  from: number,
  limit: number,
): Promise<Reading[]> {
  const means: Reading[] = [];
  const range = { from, to: Number.MAX_SAFE_INTEGER };
  for await (const hours of sparseHourPages(queries, seriesId, range, { detail: DETAIL.minute }))
    for (const hour of hours)
      for (const minute of minutesOf(hour))
        if (minute.time >= from && means.push(meanOf(minute)) === limit) return means;
  return means;
}

async function readDenseMeans(
  queries: Queries,
  seriesId: number,
  from: number,
  limit: number,
): Promise<Reading[]> {
  const minutes = await queries
    .selectFrom('minute_buckets')
    .select(['time', 'sum', 'count'])
    .where('series_id', '=', seriesId)
    .where('time', '>=', from)
    .orderBy('time')
    .limit(limit)
    .execute();
  return minutes.map(meanOf);
}

/** Each folded minute from this time on becomes one reading with its mean. Minutes are kept longer than raw readings. */
export function readMinuteMeans(
  database: Database,
  seriesId: number,
  from: number,
  limit: number,
): Promise<Reading[]> {
  // Folds and compaction move hours between the two forms, so both are read in one snapshot.
  return database.snapshot(async (queries) => {
    const sparse = await readSparseMeans(queries, seriesId, from, limit);
    const dense = await readDenseMeans(queries, seriesId, from, limit);
    return sparse.concat(dense).sort(byTime).slice(0, limit);
  });
}
