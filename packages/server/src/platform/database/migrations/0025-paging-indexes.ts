import { sql, type Kysely } from 'kysely';

/** Each list is paged by id, newest first. Without an index that ends in the id, every page sorts the whole list. */
export async function pagingIndexes(db: Kysely<unknown>): Promise<void> {
  const statements = [
    'create index alarms_company on alarms (company_id, id)',
    'create index alarms_open on alarms (company_id, id) where cleared is null or acknowledged is null',
    'create index deliveries_company on deliveries (company_id, id)',
    'drop index alarms_sensor',
    'create index alarms_sensor on alarms (sensor_id, company_id, id)',
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
