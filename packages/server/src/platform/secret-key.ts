// The key to stored secrets. It is kept apart from the database, so that a copy of that alone gives nothing away.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from './secrets.ts';
import { cannotKeepData, codeOf, StartupError } from './startup-error.ts';

const keyFileIn = (dataDir: string): string => join(dataDir, 'secret.key');

export function existingKeyIn(dataDir: string): string | null {
  return existsSync(keyFileIn(dataDir)) ? readFileSync(keyFileIn(dataDir), 'utf8') : null;
}

/** Says whether it wrote the file. */
function keepFirst(dataDir: string, key: string): boolean {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(keyFileIn(dataDir), key, { flag: 'wx', mode: 0o600, flush: true });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST' && existsSync(keyFileIn(dataDir))) return false;
    throw cannotKeepData(dataDir, error);
  }
}

/** Makes one up if there is none. */
export function keyIn(dataDir: string): string {
  keepFirst(dataDir, newSecret(32));
  return readFileSync(keyFileIn(dataDir), 'utf8');
}

/** Never replaces another key, which may be the only way to some secrets. Gives the way to undo it. */
export function placeKey(dataDir: string, key: string, origin: string): () => void {
  if (keepFirst(dataDir, key)) return () => rmSync(keyFileIn(dataDir));
  if (existingKeyIn(dataDir) === key) return () => undefined;
  throw new StartupError(
    `${keyFileIn(dataDir)} holds another key than ${origin}. If it is the wrong one, move that file away.`,
  );
}
