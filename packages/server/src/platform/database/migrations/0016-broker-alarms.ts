import { sql, type Kysely } from 'kysely';

export async function brokerAlarms(db: Kysely<unknown>): Promise<void> {
  // It is no foreign key, since 0 stands for the installation's broker and an alarm outlives a deleted one.
  await db.schema.alterTable('alarms').addColumn('broker_id', 'integer').execute();
  await db.schema.alterTable('alarms').addColumn('broker_name', 'text').execute();
  await sql`update alarms set broker_id = 0 where subject = 'silent///'`.execute(db);
}
