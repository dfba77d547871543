import { DEFAULT_RETENTION, type Retention } from '@thrum/domain';
import type { Queries } from '../platform/database/database.ts';

const NAME = 'retention';

export async function readRetention(queries: Queries): Promise<Retention> {
  const row = await queries
    .selectFrom('installation')
    .select('value')
    .where('name', '=', NAME)
    .executeTakeFirst();
  return row ? (JSON.parse(row.value) as Retention) : DEFAULT_RETENTION;
}

export async function saveRetention(queries: Queries, retention: Retention): Promise<void> {
  const value = JSON.stringify(retention);
  await queries
    .insertInto('installation')
    .values({ name: NAME, value })
    .onConflict((on) => on.column('name').doUpdateSet({ value }))
    .execute();
}
