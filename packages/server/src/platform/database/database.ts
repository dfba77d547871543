import { chunksOf } from '@thrum/domain';
import { PostgresAdapter, type Kysely } from 'kysely';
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
