import { sql, type Kysely } from 'kysely';

export async function brokerAlarms(db: Kysely<unknown>): Promise<void> {
  // The column is no foreign key, because 0 stands for the main broker, and an alarm outlives a deleted broker.
  await db.schema.alterTable('alarms').addColumn('broker_id', 'integer').execute();
  await db.schema.alterTable('alarms').addColumn('broker_name', 'text').execute();
  await sql`update alarms set broker_id = 0 where subject = 'silent///'`.execute(db);
}
