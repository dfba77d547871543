import { sql, type Kysely } from 'kysely';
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

export async function firstTables(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { bytes, table, records, companyRecords } = shapesFor(db, engine);
  const buckets = (name: string): Table =>
    table(name)
      .addColumn('series_id', 'integer', partOf('series'))
      .addColumn('time', 'bigint', required)
      .addColumn('count', 'integer', required)
      .addColumn('min', 'double precision', required)
      .addColumn('max', 'double precision', required)
      .addColumn('sum', 'double precision', required)
      .addPrimaryKeyConstraint(`${name}_key`, ['series_id', 'time'])
      .modifyEnd(engine === 'sqlite' ? sql`without rowid` : sql``);

  const steps = [
    table('installation')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .addColumn('value', 'text', required),
    records('companies')
      .addColumn('uuid', 'text', unique)
      .addColumn('key', 'text', unique)
      .addColumn('token', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('time_zone', 'text')
      .addColumn('rejected_count', 'bigint', zero),
    records('users')
      .addColumn('uuid', 'text', unique)
      .addColumn('username', 'text', unique)
      .addColumn('password_hash', 'text', required)
      .addColumn('superadmin', 'smallint', zero),
    table('memberships')
      .addColumn('user_id', 'integer', partOf('users'))
      .addColumn('company_id', 'integer', partOf('companies'))
      .addColumn('role', 'text', required)
      .addPrimaryKeyConstraint('memberships_key', ['user_id', 'company_id']),
    records('sessions')
      .addColumn('user_id', 'integer', partOf('users'))
      .addColumn('token_hash', 'text', unique)
      .addColumn('token_expires', 'bigint', required)
      .addColumn('refresh_hash', 'text', unique)
      .addColumn('refresh_expires', 'bigint', required),
    companyRecords('areas').addColumn('uuid', 'text', unique).addColumn('name', 'text', required),
    companyRecords('gateways')
      .addColumn('code', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('area_id', 'integer', placedIn('areas'))
      .addColumn('status', 'text')
      .addColumn('clock', 'text', startsAs('ok'))
      .addColumn('use_arrival_time', 'smallint', zero)
      .addUniqueConstraint('gateways_code', ['company_id', 'code']),
    companyRecords('gateway_credentials')
      .addColumn('uuid', 'text', unique)
      .addColumn('name', 'text', required)
      .addColumn('username', 'text', unique)
      .addColumn('password_hash', 'text', required)
      .addColumn('gateway_code', 'text')
      .addColumn('created', 'bigint', required),
    companyRecords('sensors')
      .addColumn('code', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('gateway_id', 'integer', placedIn('gateways'))
      .addUniqueConstraint('sensors_code', ['company_id', 'code']),
    companyRecords('series')
      .addColumn('sensor_id', 'integer', partOf('sensors'))
      .addColumn('parameter', 'text', required)
      .addUniqueConstraint('series_parameter', ['sensor_id', 'parameter']),
    companyRecords('journal', 'bigserial')
      .addColumn('sensor_group', 'integer', required)
      .addColumn('minute', 'bigint', required)
      .addColumn('entries', bytes, required),
    db.schema.createIndex('journal_group').on('journal').columns(['sensor_group', 'minute']),
    // The samples may be null, so that a bucket can outlive its raw readings.
    buckets('minute_buckets').addColumn('samples', bytes),
    buckets('hour_buckets'),
    table('latest_readings')
      .addColumn('series_id', 'integer', (column) => partOf('series')(column).primaryKey())
      .addColumn('time', 'bigint', required)
      .addColumn('value', 'double precision', required)
      .addColumn('fresh_until', 'bigint', required)
      .addColumn('interval_ms', 'integer'),
    records('rejections', 'bigserial')
      .addColumn('company_id', 'integer', goesWith('companies'))
      .addColumn('time', 'bigint', required)
      .addColumn('topic', 'text', required)
      .addColumn('reason', 'text', required)
      .addColumn('payload', 'text', required),
    db.schema.createIndex('rejections_company').on('rejections').columns(['company_id', 'id']),
    table('delivery_receipts')
      .addColumn('sequence', 'bigint', (column) => column.primaryKey())
      .addColumn('receipts', bytes, required),
  ];
  for (const step of steps) await step.execute();
}
