import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { required, shapesFor, zero } from './columns.ts';

export async function nodes(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await db.schema.alterTable('sensors').addColumn('site', 'integer', zero).execute();
  await shapesFor(db, engine)
    .table('nodes')
    .addColumn('pid', 'integer', (column) => column.primaryKey())
    .addColumn('report', 'text', required)
    .execute();
  // The table is written twice a second, and means nothing after a restart.
  if (engine === 'postgres') await sql`alter table nodes set unlogged`.execute(db);
}
