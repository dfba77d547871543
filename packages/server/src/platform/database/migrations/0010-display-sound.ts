import type { Kysely } from 'kysely';
import { zero } from './columns.ts';

export async function displaySound(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('displays').addColumn('sound', 'smallint', zero).execute();
}
