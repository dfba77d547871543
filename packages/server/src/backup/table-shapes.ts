import { groupBy } from '@thrum/domain';
import { Kysely, sql, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { migrate, type Tables } from '../platform/index.ts';

export interface TableShape {
  name: string;
  columns: string[];
  key: string[];
  /** These columns may hold long values. */
  longColumns: string[];
  /** The table's ids come from a sequence. */
  hasSequence: boolean;
}

interface Column {
  owner: string;
  name: string;
  type: string;
  pk: number;
  numbered: number;
}

/**
 * A format's tables are found by running its migrations in memory. So a new table is backed up without being listed,
 * and somebody else's table in the same database is not.
 */
export async function readTableShapes(format: string): Promise<TableShape[]> {
  const write = new Kysely<Tables>({ dialect: new SqliteDialect({ database: new Sqlite(':memory:') }) });
  try {
    await migrate(write, { upTo: format });
    const { rows } = await sql<Column>`
      select owner.name as owner, info.name, info.type, info.pk, owner.sql like '%autoincrement%' as numbered
      from sqlite_master as owner, pragma_table_info(owner.name) as info
      where owner.type = 'table' and owner.name not like 'sqlite%' and owner.name not like 'kysely%'
      order by owner.name, info.pk, info.cid`.execute(write);
    const namesOf = (columns: Column[]): string[] => columns.map(({ name }) => name);
    return Array.from(
      groupBy(rows, ({ owner }) => owner),
      ([name, columns]) => ({
        name,
        columns: namesOf(columns),
        key: namesOf(columns.filter(({ pk }) => pk > 0)),
        longColumns: namesOf(columns.filter(({ type }) => /text|blob/i.test(type))),
        hasSequence: columns.some(({ numbered }) => numbered),
      }),
    );
  } finally {
    await write.destroy();
  }
}
