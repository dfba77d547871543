import type { Kysely } from 'kysely';
import { zero } from './columns.ts';

export async function watchGrants(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('topic_grants').addColumn('for_watch', 'smallint', zero).execute();
}
