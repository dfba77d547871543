import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor } from './columns.ts';

export async function baselines(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await db.schema.alterTable('sensors').addColumn('relearned', 'bigint').execute();
  await shapesFor(db, engine)
    .table('baselines')
    .addColumn('series_id', 'integer', (column) => partOf('series')(column).primaryKey())
    .addColumn('learned', 'text', required)
    .execute();
}
