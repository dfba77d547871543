import type { Reading, Summary } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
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

/** Each folded minute from this time on becomes one reading with its mean. Minutes are kept longer than raw readings. */
export async function readMinuteMeans(
  queries: Queries,
  seriesId: number,
  from: number,
  limit: number,
): Promise<Reading[]> {
  const sparse = await readSparseMeans(queries, seriesId, from, limit);
  const dense = await queries
    .selectFrom('minute_buckets')
    .select(['time', 'sum', 'count'])
    .where('series_id', '=', seriesId)
    .where('time', '>=', from)
    .orderBy('time')
    .limit(limit)
    .execute();
  if (dense.length === 0) return sparse;
  // An hour that became dense between the two reads is in both.
  const means = new Map(sparse.concat(dense.map(meanOf)).map((mean) => [mean.time, mean]));
  return [...means.values()].sort(byTime).slice(0, limit);
}
