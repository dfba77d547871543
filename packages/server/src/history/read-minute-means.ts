import type { Reading } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';

/** Each folded minute from this time on becomes one reading with its mean. Minutes are kept longer than raw readings. */
export async function readMinuteMeans(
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
  return minutes.map(({ time, sum, count }) => ({ time, value: sum / count }));
}
