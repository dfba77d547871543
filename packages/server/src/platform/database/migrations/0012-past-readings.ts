import type { Kysely } from 'kysely';
import { zero } from './columns.ts';

export async function pastReadings(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('series').addColumn('imported_until', 'bigint', zero).execute();
}
