import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import {
  goesWith,
  partOf,
  placedIn,
  required,
  shapesFor,
  startsAs,
  unique,
  zero,
  type Table,
} from './columns.ts';

export async function hierarchy(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { bytes, table, records, companyRecords } = shapesFor(db, engine);
  const equipment = (name: string): Table =>
    companyRecords(name)
      .addColumn('uuid', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('type', 'text', required)
      .addColumn('location', 'text', required);
  const sensors = db.schema.alterTable('sensors');
  const indexed = [
    ['devices', 'area_id'],
    ['actuators', 'device_id'],
    ['sensors', 'actuator_id'],
    ['files', 'company_id'],
    ['files', 'sensor_id'],
  ] as const;

  const steps = [
    equipment('devices')
      .addColumn('area_id', 'integer', partOf('areas'))
      .addColumn('is_public', 'smallint', zero)
      .addColumn('wifi_name', 'text', startsAs(''))
      .addColumn('wifi_password', 'text'),
    equipment('actuators')
      .addColumn('device_id', 'integer', partOf('devices'))
      .addColumn('series', 'text', required)
      .addColumn('interface', 'text', required)
      .addColumn('pins', 'text', startsAs('[]'))
      .addColumn('direction', 'text', required)
      .addColumn('current', 'double precision')
      .addColumn('voltage', 'double precision')
      .addColumn('frequency', 'double precision')
      .addColumn('speed', 'double precision')
      .addColumn('max_vibration', 'double precision', required)
      .addColumn('min_temperature', 'double precision', required)
      .addColumn('max_temperature', 'double precision', required),
    ...['companies', 'areas', 'devices', 'sensors'].map((name) =>
      db.schema.alterTable(name).addColumn('thresholds', 'text', startsAs('{}')),
    ),
    sensors.addColumn('actuator_id', 'integer', placedIn('actuators')),
    sensors.addColumn('location', 'text', startsAs('')),
    sensors.addColumn('type', 'text', startsAs('T1')),
    sensors.addColumn('interface', 'text', startsAs('SPI')),
    sensors.addColumn('pins', 'text', startsAs('[]')),
    sensors.addColumn('interval_ms', 'integer', startsAs(1000)),
    sensors.addColumn('interval_pinned', 'smallint', zero),
    sensors.addColumn('parameters', 'text', startsAs('[]')),
    sensors.addColumn('removed', 'bigint'),
    sensors.addColumn('erasing', 'smallint', zero),
    sensors.addColumn('heir_id', 'integer', placedIn('sensors')),
    table('ignored_codes')
      .addColumn('company_id', 'integer', partOf('companies'))
      .addColumn('code', 'text', required)
      .addPrimaryKeyConstraint('ignored_codes_key', ['company_id', 'code']),
    records('files')
      .addColumn('uuid', 'text', unique)
      .addColumn('company_id', 'integer', goesWith('companies'))
      .addColumn('area_id', 'integer', goesWith('areas'))
      .addColumn('device_id', 'integer', goesWith('devices'))
      .addColumn('actuator_id', 'integer', goesWith('actuators'))
      .addColumn('sensor_id', 'integer', goesWith('sensors'))
      .addColumn('user_id', 'integer', goesWith('users'))
      .addColumn('purpose', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('media_type', 'text', required)
      .addColumn('size', 'integer', required)
      .addColumn('created', 'bigint', required)
      // The content is the last column, so that SQLite can list files without reading through them.
      .addColumn('bytes', bytes, required),
    records('audit_log', 'bigserial')
      .addColumn('company_id', 'integer', goesWith('companies'))
      .addColumn('time', 'bigint', required)
      .addColumn('actor', 'text', required)
      .addColumn('verb', 'text', required)
      .addColumn('kind', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('changes', 'text', required),
    db.schema.createIndex('audit_log_company').on('audit_log').columns(['company_id', 'id']),
    ...indexed.map(([name, column]) => db.schema.createIndex(`${name}_${column}`).on(name).column(column)),
  ];
  for (const step of steps) await step.execute();
}
