import type { Reading, Summary } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import { byTime, within } from './readings.ts';
import { DETAIL } from './retention.ts';
import { minutesOf } from './sparse-hour.ts';
import { sparseHourPages } from './sparse-store.ts';

/** Each folded minute from this time on becomes one reading with its mean. Minutes are kept longer than raw readings. */
export async function readMinuteMeans(
  queries: Queries,
  seriesId: number,
  from: number,
  limit: number,
): Promise<Reading[]> {
  const range = { from, to: Number.MAX_SAFE_INTEGER };
  let minutes: Pick<Summary, 'time' | 'sum' | 'count'>[] = [];
  for await (const hours of sparseHourPages(queries, seriesId, range, { detail: DETAIL.minute })) {
    minutes = minutes.concat(within(hours.flatMap(minutesOf), range));
    if (minutes.length >= limit) break;
  }
  const dense = await queries
    .selectFrom('minute_buckets')
    .select(['time', 'sum', 'count'])
    .where('series_id', '=', seriesId)
    .where('time', '>=', from)
    .orderBy('time')
    .limit(limit)
    .execute();
  // An hour that became dense between the two reads is in both.
  const means = new Map(
    minutes.concat(dense).map(({ time, sum, count }) => [time, { time, value: sum / count }]),
  );
  return [...means.values()].sort(byTime).slice(0, limit);
}
