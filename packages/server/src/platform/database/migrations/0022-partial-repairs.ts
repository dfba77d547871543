import type { Kysely } from 'kysely';
import { startsAs } from './columns.ts';

export async function partialRepairs(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('sensors').addColumn('repaired_parameters', 'text', startsAs('{}')).execute();
}
