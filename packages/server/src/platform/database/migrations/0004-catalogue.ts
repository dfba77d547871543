import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { required, shapesFor, unique } from './columns.ts';

export async function catalogue(db: Kysely<unknown>, engine: Engine): Promise<void> {
  await shapesFor(db, engine)
    .records('products')
    .addColumn('uuid', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('category', 'text', required)
    .addColumn('description', 'text', required)
    .addColumn('link', 'text', required)
    .addColumn('price_usd', 'double precision', required)
    .addColumn('price_idr', 'bigint', required)
    .addColumn('price_jpy', 'bigint', required)
    .execute();
}
