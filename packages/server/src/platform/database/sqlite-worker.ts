// This worker holds one SQLite connection on its own thread, so that a commit's fsync never stalls the sockets.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

export interface WorkerSettings {
  file: string;
  readOnly: boolean;
}

export type WorkerRequest = { sql: string; parameters: readonly unknown[] } | 'close';
export type WorkerAnswer = { rows: unknown[]; changes: number } | { error: string; code: string };

const CACHED_STATEMENTS = 512;
/** The write-ahead log grows for as long as a backup runs, and would otherwise keep that room. */
const MAX_IDLE_LOG_BYTES = 64 * 1024 * 1024;

const { file, readOnly } = workerData as WorkerSettings;
const connection = new Sqlite(file);
connection.exec('pragma busy_timeout = 5000');
connection.exec(
  readOnly
    ? 'pragma query_only = on'
    : `pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on;
       pragma journal_size_limit = ${MAX_IDLE_LOG_BYTES}`,
);

const statements = new Map<string, Sqlite.Statement>();

function prepared(sql: string): Sqlite.Statement {
  const statement = statements.get(sql) ?? connection.prepare(sql);
  statements.delete(sql);
  statements.set(sql, statement);
  if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? sql);
  return statement;
}

function run(sql: string, parameters: readonly unknown[]): WorkerAnswer {
  // On a full disk SQLite rolls back by itself, and a second rollback would hide the real error.
  if (sql === 'rollback' && !connection.inTransaction) return { rows: [], changes: 0 };
  const statement = prepared(sql);
  if (!statement.reader) return { rows: [], changes: statement.run(parameters).changes };

  const rows = statement.all(parameters) as Record<string, unknown>[];
  for (const row of rows) {
    for (const column in row) {
      const value = row[column];
      if (value instanceof ArrayBuffer) row[column] = new Uint8Array(value);
    }
  }
  return { rows, changes: rows.length };
}

parentPort?.on('message', (request: WorkerRequest) => {
  if (request === 'close') {
    connection.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(run(request.sql, request.parameters));
  } catch (error) {
    // A statement that failed is not reset, and would fail again.
    statements.delete(request.sql);
    const { message, code } = error as Error & { code?: string };
    parentPort?.postMessage({ error: message, code: code ?? '' } satisfies WorkerAnswer);
  }
});
