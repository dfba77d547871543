import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { keyIn } from './secret-key.ts';

export type Seal = (text: string) => string;
/** Null for what was sealed with another key. */
export type Unseal = (sealed: string) => string | null;

const cipherKeyOf = (secretKey: string): Buffer => createHash('sha256').update(secretKey).digest();

/** AES-256-GCM under the SHA-256 of the key file, as `v1.<iv>.<tag>.<text>` in base64url. */
export function secretBox(dataDir: string): Seal {
  return (text) => {
    const iv = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', cipherKeyOf(keyIn(dataDir)), iv);
    const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return ['v1', ...[iv, cipher.getAuthTag(), sealed].map((part) => part.toString('base64url'))].join('.');
  };
}

export function openerWith(secretKey: string): Unseal {
  const key = cipherKeyOf(secretKey);
  return (sealed) => {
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

export function secretOpener(dataDir: string): Unseal {
  return (sealed) => openerWith(keyIn(dataDir))(sealed);
}
