import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { goesWith, partOf, placedIn, required, shapesFor, startsAs, zero } from './columns.ts';

export async function alarms(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { companyRecords } = shapesFor(db, engine);
  const steps = [
    db.schema.alterTable('companies').addColumn('alarm_settings', 'text', startsAs('{}')),
    db.schema.alterTable('devices').addColumn('schedule', 'text', startsAs('[]')),
    db.schema.alterTable('devices').addColumn('out_of_service', 'bigint'),
    db.schema.alterTable('sensors').addColumn('out_of_service', 'bigint'),
    db.schema.alterTable('sensors').addColumn('repaired', 'bigint'),
    companyRecords('alarms')
      .addColumn('subject', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('sensor_id', 'integer', goesWith('sensors'))
      .addColumn('gateway_id', 'integer', goesWith('gateways'))
      .addColumn('parameter', 'text')
      .addColumn('severity', 'text', required)
      .addColumn('value', 'double precision')
      .addColumn('bound', 'double precision')
      .addColumn('hold_ms', 'integer', zero)
      .addColumn('raised', 'bigint', required)
      .addColumn('changed', 'bigint', required)
      .addColumn('cleared', 'bigint')
      .addColumn('acknowledged', 'bigint')
      .addColumn('acknowledged_by', 'text')
      .addColumn('shelved_until', 'bigint')
      .addColumn('assignee_id', 'integer', placedIn('users'))
      .addColumn('cause', 'text')
      .addColumn('closed', 'bigint'),
    db.schema.createIndex('alarms_subject').on('alarms').columns(['company_id', 'subject', 'id']),
    db.schema.createIndex('alarms_cleared').on('alarms').columns(['company_id', 'cleared']),
    db.schema.createIndex('alarms_acknowledged').on('alarms').columns(['company_id', 'acknowledged']),
    db.schema.createIndex('alarms_sensor').on('alarms').columns(['sensor_id']),
    companyRecords('alarm_events', 'bigserial')
      .addColumn('alarm_id', 'integer', partOf('alarms'))
      .addColumn('time', 'bigint', required)
      .addColumn('type', 'text', required)
      .addColumn('actor', 'text')
      .addColumn('comment', 'text', startsAs(''))
      .addColumn('detail', 'text', startsAs('')),
    db.schema.createIndex('alarm_events_alarm').on('alarm_events').columns(['alarm_id', 'id']),
    db.schema.createIndex('alarm_events_time').on('alarm_events').columns(['company_id', 'time']),
  ];
  for (const step of steps) await step.execute();
}
