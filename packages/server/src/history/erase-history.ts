import { sql } from 'kysely';
import { eraseInSteps, type Erasure } from '../platform/index.ts';
import { markRoomFreed } from './room-freed.ts';
import { BUCKET_TABLES } from './series.ts';

export async function eraseHistory(erasure: Erasure): Promise<void> {
  await eraseInSteps(erasure, 'journal', 100);
  const series = erasure.queries
    .selectFrom('series')
    .select('id')
    .where('company_id', '=', erasure.companyId);
  for (const { id } of await series.execute())
    for (const table of BUCKET_TABLES)
      await eraseInSteps(erasure, table, 2000, { key: 'time', where: sql`series_id = ${id}` });
  await eraseInSteps(erasure, 'notes', 1000);
  await markRoomFreed(erasure.queries);
}
