import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { required, shapesFor } from './columns.ts';

export async function brokerConnections(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, bytes } = shapesFor(db, engine);
  // SQLite cannot change a primary key in place.
  await table('new_receipts')
    .addColumn('broker_id', 'integer', required)
    .addColumn('sequence', 'bigint', required)
    .addColumn('receipts', bytes, required)
    .addPrimaryKeyConstraint('delivery_receipts_key', ['broker_id', 'sequence'])
    .execute();
  await sql`insert into new_receipts select 0, sequence, receipts from delivery_receipts`.execute(db);
  await db.schema.dropTable('delivery_receipts').execute();
  await db.schema.alterTable('new_receipts').renameTo('delivery_receipts').execute();
  await db.schema.alterTable('gateway_credentials').addColumn('sealed_password', 'text').execute();
}
