// PostgreSQL writes a changed row anew, and uses the old one's room again only after a vacuum. Autovacuum looks once a
// minute, in which an import can rewrite a small table many times over, and a table never gives that room back.
import { sql } from 'kysely';
import type { Database, Queries } from './database.ts';

const MIN_DEAD_ROWS = 100;
const DEAD_SHARE = 0.1;
/** A vacuum of a larger table could keep the caller waiting, and a minute's dead rows matter little to it. */
const MAX_TABLE_BYTES = 256 * 1024 * 1024;

export function createVacuum(write: Queries): Database['noteRewrites'] {
  const tables = new Map<string, { dead: number; limit: number }>();
  return async (name, rows) => {
    const table = tables.get(name) ?? { dead: 0, limit: MIN_DEAD_ROWS };
    tables.set(name, table);
    if ((table.dead += rows) < table.limit) return;
    table.dead = 0;
    const { rows: sizes } = await sql<{ bytes: number; live: number }>`
      select pg_relation_size(oid) as bytes, reltuples as live from pg_class where oid = to_regclass(${name})`.execute(
      write,
    );
    const [{ bytes, live } = { bytes: 0, live: 0 }] = sizes;
    table.limit = Math.max(MIN_DEAD_ROWS, DEAD_SHARE * live);
    if (bytes <= MAX_TABLE_BYTES)
      await sql`vacuum (skip_locked, truncate false) ${sql.table(name)}`.execute(write);
  };
}
