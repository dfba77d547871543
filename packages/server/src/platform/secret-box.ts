import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from './secrets.ts';
import { cannotKeepData, errorCode, StartupError } from './startup-error.ts';

export type Seal = (text: string) => string;
/** Returns null for a text that was sealed with another key. */
export type Unseal = (sealed: string) => string | null;

const cipherKeyOf = (secretKey: string): Buffer => createHash('sha256').update(secretKey).digest();

/** Sealing uses AES-256-GCM under the SHA-256 of the key file, and gives `v1.<iv>.<tag>.<text>` in base64url. */
export function createSealer(dataDir: string): Seal {
  return (text) => {
    const iv = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', cipherKeyOf(readOrCreateKey(dataDir)), iv);
    const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return ['v1', ...[iv, cipher.getAuthTag(), sealed].map((part) => part.toString('base64url'))].join('.');
  };
}

export function unsealerForKey(secretKey: string): Unseal {
  const key = cipherKeyOf(secretKey);
  return (sealed) => {
    const part = (index: number): Buffer => Buffer.from(sealed.split('.')[index] ?? '', 'base64url');
    try {
      const decipher = createDecipheriv('aes-256-gcm', key, part(1), { authTagLength: 16 }).setAuthTag(
        part(2),
      );
      return Buffer.concat([decipher.update(part(3)), decipher.final()]).toString('utf8');
    } catch {
      return null;
    }
  };
}

export function createUnsealer(dataDir: string): Unseal {
  return (sealed) => unsealerForKey(readOrCreateKey(dataDir))(sealed);
}

// The key is kept apart from the database, so that a copy of the database alone reveals no secret.

const keyFileIn = (dataDir: string): string => join(dataDir, 'secret.key');

export function readKey(dataDir: string): string | null {
  return existsSync(keyFileIn(dataDir)) ? readFileSync(keyFileIn(dataDir), 'utf8') : null;
}

/** Writes the key file unless it exists, and returns whether it did. */
function writeKeyIfAbsent(dataDir: string, key: string): boolean {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(keyFileIn(dataDir), key, { flag: 'wx', mode: 0o600, flush: true });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST' && existsSync(keyFileIn(dataDir))) return false;
    throw cannotKeepData(dataDir, error);
  }
}

export function readOrCreateKey(dataDir: string): string {
  writeKeyIfAbsent(dataDir, newSecret(32));
  return readFileSync(keyFileIn(dataDir), 'utf8');
}

/**
 * Stores the key, and returns a function that undoes this. Another key is never replaced, because it may be the only
 * way to read some secrets.
 */
export function installKey(dataDir: string, key: string, origin: string): () => void {
  if (writeKeyIfAbsent(dataDir, key)) return () => rmSync(keyFileIn(dataDir));
  if (readKey(dataDir) === key) return () => undefined;
  throw new StartupError(
    `${keyFileIn(dataDir)} holds another key than ${origin}. If it is the wrong one, move that file away.`,
  );
}
