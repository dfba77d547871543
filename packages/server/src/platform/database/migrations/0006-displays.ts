import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { required, shapesFor, unique, zero } from './columns.ts';

export async function displays(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, companyRecords } = shapesFor(db, engine);
  await companyRecords('displays')
    .addColumn('uuid', 'text', unique)
    .addColumn('token_hash', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('theme', 'text', required)
    .addColumn('areas', 'text', required)
    .addColumn('rotation_s', 'integer', required)
    .addColumn('last_seen', 'bigint')
    .addColumn('online_until', 'bigint', zero)
    .execute();
  await table('pairings')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('token_hash', 'text', unique)
    .addColumn('expires', 'bigint', required)
    .execute();
}
