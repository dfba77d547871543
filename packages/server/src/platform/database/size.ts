import { statfs } from 'node:fs/promises';
import { sql } from 'kysely';
import type { Engine, Queries } from './database.ts';

interface Size {
  total: number;
  /** SQLite fills these empty pages before the file grows. PostgreSQL does not report them. */
  reusable: number;
}

const SIZE_IN = {
  sqlite: sql<Size>`select page_count * page_size as total, freelist_count * page_size as reusable
    from pragma_page_count(), pragma_page_size(), pragma_freelist_count()`,
  postgres: sql<Size>`select pg_database_size(current_database()) as total, 0 as reusable`,
};

export async function freeBytesIn(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize;
}

/** Returns the sizes in bytes. */
export async function databaseSize(queries: Queries, engine: Engine): Promise<Size> {
  return (await SIZE_IN[engine].execute(queries)).rows[0] ?? { total: 0, reusable: 0 };
}
