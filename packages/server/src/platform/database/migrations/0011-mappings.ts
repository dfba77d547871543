import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { goesWith, partOf, required, shapesFor, startsAs, unique, zero } from './columns.ts';

export async function mappings(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { table, companyRecords, bytes } = shapesFor(db, engine);
  const steps = [
    companyRecords('brokers')
      .addColumn('uuid', 'text', unique)
      .addColumn('settings', 'text', required)
      .addColumn('secrets', 'text', required),
    companyRecords('mappings')
      .addColumn('uuid', 'text', unique)
      .addColumn('broker_id', 'integer', goesWith('brokers'))
      .addColumn('preset', 'text', required)
      .addColumn('topic', 'text', required)
      .addColumn('options', 'text', required)
      .addColumn('created', 'bigint', required),
    companyRecords('topic_grants')
      .addColumn('uuid', 'text', unique)
      .addColumn('topic', 'text', required)
      .addColumn('created', 'bigint', required),
    table('sparkplug_nodes')
      .addColumn('mapping_id', 'integer', partOf('mappings'))
      .addColumn('node', 'text', required)
      .addPrimaryKeyConstraint('sparkplug_nodes_key', ['mapping_id', 'node']),
    table('raw_messages')
      .addColumn('company_id', 'integer', partOf('companies'))
      .addColumn('topic', 'text', required)
      .addColumn('time', 'bigint', required)
      .addColumn('payload', bytes, required)
      .addColumn('cut', 'smallint', required)
      .addColumn('was_read', 'smallint', required)
      .addColumn('gateway_code', 'text')
      .addColumn('credential_id', 'integer')
      .addColumn('broker_id', 'integer')
      .addPrimaryKeyConstraint('raw_messages_key', ['company_id', 'topic']),
    table('gateway_traffic')
      .addColumn('gateway_id', 'integer', (column) => partOf('gateways')(column).primaryKey())
      .addColumn('last_seen', 'bigint', required)
      .addColumn('counted_since', 'bigint', required)
      .addColumn('counted', 'integer', required)
      .addColumn('clock_error_ms', 'double precision')
      .addColumn('rejected', 'bigint', required),
    db.schema.alterTable('rejections').addColumn('gateway_code', 'text'),
    db.schema.alterTable('sensors').addColumn('mapped', 'smallint', zero),
    db.schema.alterTable('sensors').addColumn('battery_unit', 'text', startsAs('%')),
    db.schema.alterTable('sensors').addColumn('battery_low', 'double precision'),
  ];
  for (const step of steps) await step.execute();
}
