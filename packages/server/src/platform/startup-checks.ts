import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { cannotKeepData, cannotListen, StartupError } from './startup-error.ts';

/** This runs first, so that a second server fails before it has touched the first one's data or broker session. */
export async function checkPortIsFree(host: string, port: number, setting: string): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await once(probe.listen(port, host), 'listening').catch((error: unknown) => {
    throw cannotListen(host, port, setting, error);
  });
  await once(probe.close(), 'close');
}

function openLock(dataDir: string): Sqlite.Database {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return new Sqlite(join(dataDir, 'thrum.lock'));
  } catch (error) {
    throw cannotKeepData(dataDir, error);
  }
}

/**
 * Takes a SQLite file lock, which the system releases however the process ends. The returned function releases it
 * sooner.
 */
export function lockDataFolder(dataDir: string): () => void {
  const lock = openLock(dataDir);
  try {
    lock.exec('pragma journal_mode = memory; begin exclusive');
  } catch {
    lock.close();
    throw new StartupError(
      `Another Thrum is using ${dataDir}. Stop it, or set THRUM_DATA_DIR to another folder.`,
    );
  }
  return () => {
    lock.exec('rollback');
    lock.close();
  };
}
