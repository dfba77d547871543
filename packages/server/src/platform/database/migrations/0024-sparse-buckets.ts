import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';
import { partOf, required, shapesFor } from './columns.ts';

const HOURS_OF_BUCKET = {
  sqlite: sql`json_each(bucket.hours) as listed`,
  postgres: sql`jsonb_array_elements(cast(bucket.hours as jsonb)) as listed (value)`,
};

/**
 * No history is rewritten here, so the migration is quick however much there is. It leaves a mark from which
 * history/compact-history.ts moves the old sparse hours while Thrum runs.
 */
export async function sparseBuckets(db: Kysely<unknown>, engine: Engine): Promise<void> {
  const { bytes, table } = shapesFor(db, engine);
  // SQLite before 3.38 cannot parse `->>`, and refuses a whole database whose schema has it.
  const item = (place: number): unknown =>
    engine === 'sqlite'
      ? sql`json_extract(listed.value, ${sql.lit(`$[${place}]`)})`
      : sql`listed.value ->> ${sql.lit(place)}`;
  const figure = (place: number): unknown => sql`cast(${item(place)} as double precision)`;
  const steps = [
    db.schema.alterTable('hour_buckets').renameTo('dense_hours'),
    // The table keeps its rowid on SQLite, which would otherwise give each row over 1 kB a page of its own.
    table('sparse_buckets')
      .addColumn('time', 'bigint', required)
      .addColumn('written', 'bigint', required)
      .addColumn('min', 'double precision', required)
      .addColumn('max', 'double precision', required)
      .addColumn('series_id', 'integer', partOf('series'))
      .addColumn('detail', 'smallint', required)
      .addColumn('hours', 'text', required)
      .addColumn('samples', bytes, required)
      .addPrimaryKeyConstraint('sparse_buckets_key', ['series_id', 'time']),
    db.schema.createIndex('sparse_buckets_age').on('sparse_buckets').columns(['detail', 'time', 'series_id']),
    db.schema.createView('hour_buckets').as(sql`
      select series_id, time, count, min, max, sum, detail from dense_hours
      union all
      select bucket.series_id, bucket.time + cast(${item(0)} as bigint) * 3600000,
        coalesce(cast(${item(4)} as integer), 1), ${figure(1)},
        coalesce(${figure(2)}, ${figure(1)}), coalesce(${figure(3)}, ${figure(1)}), bucket.detail
      from sparse_buckets as bucket, ${HOURS_OF_BUCKET[engine]}`),
  ];
  for (const step of steps) await step.execute();
  await sql`insert into installation (name, value)
    select 'compacted up to', '{"series_id":0,"time":0}' where exists (select 1 from dense_hours)`.execute(
    db,
  );
}
