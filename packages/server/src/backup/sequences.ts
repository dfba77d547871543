// An id is never given out twice, so a restored table's sequence continues from the original's.
import { sql } from 'kysely';
import { engineOf, type Queries } from '../platform/index.ts';

export async function lastIdOf(queries: Queries, table: string): Promise<number> {
  const query =
    engineOf(queries) === 'sqlite'
      ? sql<{ id: number | null }>`select seq as id from sqlite_sequence where name = ${table}`
      : sql<{ id: number | null }>`
          select pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')::regclass) as id`;
  return (await query.execute(queries)).rows[0]?.id ?? 0;
}

export async function setLastId(queries: Queries, table: string, id: number): Promise<void> {
  const last = sql`(select max(id) from (
    select max(id) as id from ${sql.id(table)} union all select cast(${id} as bigint)) as ids)`;
  if (engineOf(queries) === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), nullif(${last}, 0))`.execute(queries);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(queries);
  await sql`insert into sqlite_sequence values (${table}, ${last})`.execute(queries);
}
