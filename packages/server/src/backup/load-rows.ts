// Rows come table by table and may point at later ones, so references are checked once, when all are in.
import { CompiledQuery, sql } from 'kysely';
import { chunkRows, engineOf, type Queries } from '../platform/index.ts';
import { listOf } from './read-pages.ts';

/** The work runs in one transaction. The connection must not be used afterwards, because its settings are changed. */
export async function inLoadingTransaction(
  write: Queries,
  work: (queries: Queries) => Promise<void>,
): Promise<void> {
  const engine = engineOf(write);
  await write.connection().execute(async (queries) => {
    if (engine === 'sqlite') {
      await sql`pragma foreign_keys = off`.execute(queries);
      // Through the write-ahead log, the data would need twice its size on the disk.
      await sql`pragma journal_mode = delete`.execute(queries);
    }
    await sql.raw(engine === 'sqlite' ? 'begin immediate' : 'begin').execute(queries);
    try {
      await work(queries);
      await sql`commit`.execute(queries);
    } catch (error) {
      // A connection that is lost has rolled back by itself.
      await sql`rollback`.execute(queries).catch(() => undefined);
      throw error;
    }
  });
}

/** The returned function checks the foreign keys, and enforces them again. */
export async function suspendReferences(queries: Queries): Promise<() => Promise<void>> {
  if (engineOf(queries) === 'sqlite') {
    return async () => {
      const { rows } = await sql`select 1 from pragma_foreign_key_check limit 1`.execute(queries);
      if (rows.length > 0) throw new Error('a row violates a foreign key');
    };
  }
  // Only the constraints that this transaction created are Thrum's.
  const { rows } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and xmin = pg_current_xact_id()::xid`.execute(queries);
  for (const { owner, name } of rows)
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(queries);
  return async () => {
    for (const { owner, name, definition } of rows)
      await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
        queries,
      );
  };
}

/**
 * Drops the triggers while a backup is loaded. They would add rows to `plant_changes` for each loaded record, and those
 * would collide with that table's rows in the backup. The returned function creates the triggers again.
 */
export async function suspendTriggers(queries: Queries): Promise<() => Promise<void>> {
  const stored =
    engineOf(queries) === 'sqlite'
      ? sql`select 'drop trigger ' || name as removal, sql as definition from sqlite_master where type = 'trigger'`
      : sql`select format('drop trigger %I on %s', tgname, tgrelid::regclass) as removal, pg_get_triggerdef(oid) as definition
          from pg_trigger where not tgisinternal and xmin = pg_current_xact_id()::xid`;
  const { rows } = await stored.$castTo<{ removal: string; definition: string }>().execute(queries);
  for (const { removal } of rows) await sql.raw(removal).execute(queries);
  return async () => {
    for (const { definition } of rows) await sql.raw(definition).execute(queries);
  };
}

/** A byte array is a view of a whole chunk of the file. Unless it is detached, all of that chunk is copied to SQLite's thread. */
const detached = (value: unknown): unknown => (value instanceof Uint8Array ? new Uint8Array(value) : value);

export async function insertRows(
  queries: Queries,
  { table, columns, rows }: { table: string; columns: string[]; rows: unknown[][] },
): Promise<void> {
  const engine = engineOf(queries);
  const start = sql`insert into ${sql.id(table)} (${listOf(columns)}) values`.compile(queries).sql;
  // The SQL is built as text, because the query builder would take longer over the values than the database does.
  for (const some of chunkRows(rows)) {
    let position = 0;
    const placeholders = some.map(
      (row) => `(${row.map(() => (engine === 'sqlite' ? '?' : `$${++position}`)).join()})`,
    );
    await queries.executeQuery(
      CompiledQuery.raw(`${start} ${placeholders.join()}`, some.flat().map(detached)),
    );
  }
}
