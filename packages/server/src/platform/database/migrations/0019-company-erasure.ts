import type { Kysely } from 'kysely';
import { zero } from './columns.ts';

/** Without an index, the deletion of each referenced row reads the whole of the table that refers to it. */
const REFERENCES = [
  ['alarms', 'gateway_id'],
  ['alarms', 'assignee_id'],
  ['files', 'area_id'],
  ['files', 'device_id'],
  ['files', 'actuator_id'],
  ['files', 'user_id'],
  ['notices', 'channel_id'],
  ['sensors', 'gateway_id'],
  ['sensors', 'heir_id'],
] as const;

export async function companyErasure(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('companies').addColumn('erasing', 'smallint', zero).execute();
  for (const [table, column] of REFERENCES)
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
}
