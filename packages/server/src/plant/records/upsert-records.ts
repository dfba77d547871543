// SQLite stores no readings while another transaction writes. So many records are made ready before it begins, and go
// to the database as JSON, which costs far less than a parameter for each value.
import { chunksOf } from '@thrum/domain';
import { sql, type Insertable } from 'kysely';
import { engineOf, mapInTurns, type Tables } from '../../platform/index.ts';
import type { Scope } from '../edit.ts';
import type { RecordTable } from '../find-record.ts';

const ROWS_PER_STATEMENT = 1000;

const PARENTS = {
  areas: null,
  devices: { table: 'areas', column: 'area_id' },
  actuators: { table: 'devices', column: 'device_id' },
  sensors: { table: 'actuators', column: 'actuator_id' },
} as const;

export type UpsertRow<Table extends RecordTable> = Omit<
  Insertable<Tables[Table]>,
  'company_id' | 'area_id' | 'device_id' | 'actuator_id'
> & {
  /** This is the uuid of the record above, which may be saved earlier in the same transaction. */
  parent: string | null;
};

/** The returned function saves the rows. A record that exists keeps its id, and so its history and files. */
export async function prepareUpsert(
  table: RecordTable,
  rows: { [Table in RecordTable]: UpsertRow<Table> }[RecordTable][],
): Promise<(scope: Scope) => Promise<void>> {
  const [first = {}] = rows as Record<string, unknown>[];
  const given = Object.keys(first).filter((column) => column !== 'parent');
  // To read a value from JSON is most of SQLite's work, so a value that all rows share is sent only once.
  const varying = given.filter((column) =>
    rows.some((row: Record<string, unknown>) => row[column] !== first[column]),
  );
  const texts = await mapInTurns(chunksOf(rows, ROWS_PER_STATEMENT), (some) =>
    JSON.stringify(some, [...varying, 'parent']),
  );
  const parent = PARENTS[table];
  const columns = parent ? [...given, parent.column] : given;
  // On PostgreSQL, to set a key would lock the row against the alarms and series that refer to it.
  const updated = columns.filter((column) => column !== 'code' && column !== 'uuid');

  return async ({ queries, companyId }) => {
    const isSqlite = engineOf(queries) === 'sqlite';
    const values = given.map((column) => {
      if (!varying.includes(column)) return sql.val(first[column]);
      return isSqlite ? sql`item.value ->> ${sql.lit(column)}` : sql.id('typed', column);
    });
    if (parent)
      values.push(sql`(select id from ${sql.id(parent.table)} where uuid = item.value ->> 'parent')`);
    for (const text of texts) {
      const source = isSqlite
        ? sql`json_each(${text}) as item`
        : sql`jsonb_array_elements(${text}) as item, jsonb_populate_record(null::${sql.id(table)}, item.value) as typed`;
      await queries
        .insertInto(table as 'sensors')
        .columns(['company_id', ...columns] as 'company_id'[])
        // Without a `where`, SQLite would take the `on` that follows for a join's.
        .expression(sql`select ${sql.lit(companyId)}, ${sql.join(values)} from ${source} where true`)
        .onConflict((on) =>
          on
            .columns(table === 'sensors' ? ['company_id', 'code'] : ['uuid' as 'code'])
            .doUpdateSet(
              Object.fromEntries(updated.map((column) => [column, sql.ref(`excluded.${column}`)])),
            ),
        )
        .execute();
    }
  };
}
