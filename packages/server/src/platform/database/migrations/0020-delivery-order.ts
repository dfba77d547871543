import { sql, type Kysely } from 'kysely';
import { zero } from './columns.ts';

export async function deliveryOrder(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('channels').addColumn('paused_until', 'bigint', zero).execute();
  await db.schema.alterTable('deliveries').addColumn('queued', 'bigint', zero).execute();
  await db.schema.alterTable('deliveries').addColumn('leased', 'smallint', zero).execute();
  await db.schema.alterTable('deliveries').addColumn('last_event', 'bigint').execute();
  await sql`update deliveries set queued = created`.execute(db);
}
