import { createHash, randomBytes } from 'node:crypto';

/** The secret is hex, so that it is safe in a URL and on a command line. */
export function newSecret(bytes: number): string {
  return randomBytes(bytes).toString('hex');
}

/** Use this only for random secrets, which are too long to guess. A person's password needs a slow hash. */
export function hashSecret(secret: string | Buffer): string {
  return createHash('sha256').update(secret).digest('hex');
}
