import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor, startsAs, unique } from './columns.ts';

export async function retentionAndNotes(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const hours = db.schema.alterTable('hour_buckets');
  const steps = [
    hours.addColumn('detail', 'smallint', startsAs(2)),
    hours.addColumn('written', 'bigint', startsAs(0)),
    db.schema.createIndex('hour_buckets_age').on('hour_buckets').columns(['detail', 'time']),
    shapesFor(db, engine)
      .companyRecords('notes')
      .addColumn('uuid', 'text', unique)
      .addColumn('sensor_id', 'integer', partOf('sensors'))
      .addColumn('time', 'bigint', required)
      .addColumn('text', 'text', required)
      .addColumn('author', 'text', required),
    db.schema.createIndex('notes_sensor').on('notes').columns(['sensor_id', 'time']),
  ];
  for (const step of steps) await step.execute();
}
