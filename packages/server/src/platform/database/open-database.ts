import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { reasonOf, StartupError, unreachable } from '../startup-error.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Tables } from './tables.ts';

function openSqlite(dataDir: string): Database {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = join(dataDir, 'thrum.db');
  const write = new Kysely<Tables>({ dialect: sqliteDialect({ file, readOnly: false }) });
  const read = new Kysely<Tables>({ dialect: sqliteDialect({ file, readOnly: true }) });
  return {
    engine: 'sqlite',
    read,
    write,
    snapshot: (work) => read.transaction().execute(work),
    close: () => read.destroy().then(() => write.destroy()),
  };
}

function openPostgres(url: string): Database {
  const types = new pg.TypeOverrides();
  // Ids, counts and times in milliseconds all fit a double.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const connect = (max: number): Kysely<Tables> => {
    const pool = new pg.Pool({
      connectionString: url,
      max,
      types,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
    });
    // A lost connection fails the query that meets it, which is where it is handled.
    pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  };
  // Two pools, so that heavy queries cannot keep readings from being stored.
  const write = connect(4);
  const read = connect(8);
  return {
    engine: 'postgres',
    read,
    write,
    snapshot: (work) => read.transaction().setIsolationLevel('repeatable read').execute(work),
    close: () => read.destroy().then(() => write.destroy()),
  };
}

export interface DatabaseSettings {
  databaseUrl?: string | undefined;
  dataDir: string;
}

export async function openDatabase({ databaseUrl, dataDir }: DatabaseSettings): Promise<Database> {
  let database: Database | undefined;
  try {
    database = databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close();
    if (error instanceof StartupError) throw error;
    if (databaseUrl) throw unreachable('PostgreSQL', 'THRUM_DATABASE_URL', databaseUrl, error);
    throw new StartupError(
      `Cannot keep data in ${dataDir} (${reasonOf(error)}). Set THRUM_DATA_DIR to a folder that this user can write.`,
    );
  }
}
