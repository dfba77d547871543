import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from './secrets.ts';
import { codeOf } from './startup-error.ts';

export type Seal = (text: string) => string;
/** Null for what was sealed with another key. */
export type Unseal = (sealed: string) => string | null;

/** Kept apart from the database, so that a copy of that alone gives nothing away. */
function keyIn(dataDir: string): string {
  const file = join(dataDir, 'secret.key');
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, newSecret(32), { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  return readFileSync(file, 'utf8');
}

/** AES-256-GCM under the SHA-256 of the key file, as `v1.<iv>.<tag>.<text>` in base64url. */
export function secretBox(dataDir: string): Seal {
  return (text) => {
    const iv = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', createHash('sha256').update(keyIn(dataDir)).digest(), iv);
    const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return ['v1', ...[iv, cipher.getAuthTag(), sealed].map((part) => part.toString('base64url'))].join('.');
  };
}

export function secretOpener(dataDir: string): Unseal {
  return (sealed) => {
    const key = createHash('sha256').update(keyIn(dataDir)).digest();
    const part = (place: number): Buffer => Buffer.from(sealed.split('.')[place] ?? '', 'base64url');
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
