import { sql, type Kysely } from 'kysely';

export async function worstValues(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('alarms').addColumn('worst', 'double precision').execute();
  await sql`update alarms set worst = value`.execute(db);
}
