import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor, unique, zero } from './columns.ts';

export async function notifications(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, companyRecords } = shapesFor(db, engine);
  const steps = [
    companyRecords('channels')
      .addColumn('uuid', 'text', unique)
      .addColumn('settings', 'text', required)
      .addColumn('secrets', 'text', required),
    table('notices')
      .addColumn('channel_id', 'integer', partOf('channels'))
      .addColumn('alarm_id', 'integer', partOf('alarms'))
      .addColumn('reason', 'text', required)
      .addColumn('due', 'bigint', required)
      .addPrimaryKeyConstraint('notices_key', ['alarm_id', 'channel_id']),
    db.schema.createIndex('notices_due').on('notices').columns(['due']),
    companyRecords('deliveries', 'bigserial')
      .addColumn('uuid', 'text', unique)
      .addColumn('channel_id', 'integer', partOf('channels'))
      .addColumn('recipient', 'text')
      .addColumn('reason', 'text', required)
      .addColumn('title', 'text', required)
      .addColumn('message', 'text')
      .addColumn('next_attempt', 'bigint')
      .addColumn('created', 'bigint', required)
      .addColumn('expires', 'bigint', required)
      .addColumn('state', 'text', required)
      .addColumn('attempts', 'integer', zero)
      .addColumn('problem', 'text'),
    db.schema.createIndex('deliveries_channel').on('deliveries').columns(['channel_id', 'id']),
    db.schema.createIndex('deliveries_due').on('deliveries').columns(['next_attempt']),
  ];
  for (const step of steps) await step.execute();
}
