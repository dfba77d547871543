import { HOUR_MS } from '@thrum/domain';
import { sql } from 'kysely';
import type { Database } from '../platform/database/database.ts';
import { DETAIL } from './detail.ts';

const HOURS_PER_STEP = 50;

/**
 * Gives another series a few hours that have no raw readings to hand over, and says whether there were any.
 * Where the heir has that hour itself, its own stands.
 */
export function moveThinnedHours(database: Database, seriesId: number, heirId: number): Promise<boolean> {
  return database.write.transaction().execute(async (queries) => {
    const hours = await queries
      .selectFrom('hour_buckets as own')
      .select('time')
      .where('series_id', '=', seriesId)
      .where('detail', '<', DETAIL.raw)
      .where(
        sql<boolean>`not exists (select 1 from hour_buckets where series_id = ${heirId} and time = own.time)`,
      )
      .limit(HOURS_PER_STEP)
      .execute();
    for (const { time } of hours) {
      for (const table of ['hour_buckets', 'minute_buckets'] as const) {
        await queries
          .updateTable(table)
          .set({ series_id: heirId })
          .where('series_id', '=', seriesId)
          .where('time', '>=', time)
          .where('time', '<', time + HOUR_MS)
          .execute();
      }
    }
    return hours.length > 0;
  });
}
