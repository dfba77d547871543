import type { Kysely } from 'kysely';

export async function endedFreshness(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('series').addColumn('stale_reading_time', 'bigint').execute();
}
