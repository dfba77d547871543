import { chunksOf } from '@thrum/domain';
import { PostgresAdapter, sql, type Kysely, type RawBuilder } from 'kysely';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';

/** Queries run on a connection pool or in a transaction. */
export type Queries = Kysely<Tables>;

export interface Database {
  engine: Engine;
  /** A read sees every finished commit, and never waits for a writer. */
  read: Queries;
  write: Queries;
  /** All the reads in `work` see the same state. */
  snapshot<Result>(work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** Runs `work` while no other node runs work of this name. */
  exclusively<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
  /** Call this after a commit that rewrote large rows of the table, so that their old room is soon used again. */
  noteRewrites(table: keyof Tables, rows: number): Promise<void>;
  close(): Promise<void>;
}

export function engineOf(queries: Queries): Engine {
  return queries.getExecutor().adapter instanceof PostgresAdapter ? 'postgres' : 'sqlite';
}

/** This limit keeps a statement far below either database's limit on parameters, and its shapes few enough to cache. */
const ROWS_PER_STATEMENT = 128;

export function chunkRows<Row>(rows: readonly Row[]): Generator<Row[]> {
  return chunksOf(rows, ROWS_PER_STATEMENT);
}

/** In an upsert, these columns take the values of the row that was to be inserted. */
export function fromExcluded<Column extends string>(...columns: Column[]): Record<Column, RawBuilder<never>> {
  const pairs = columns.map((column) => [column, sql.ref(`excluded.${column}`)]);
  return Object.fromEntries(pairs) as Record<Column, RawBuilder<never>>;
}
