import { randomUUID } from 'node:crypto';
import type { Database, Queries } from '../platform/database/database.ts';
import { newSecret } from '../platform/secrets.ts';

export interface CompanyRef {
  id: number;
  key: string;
}

/** north-mill becomes North Mill. */
function nameAfter(key: string): string {
  return (
    key
      .replace(/-+/g, ' ')
      .replace(/\b[a-z]/g, (letter) => letter.toUpperCase())
      .trim() || key
  );
}

export function createCompany(queries: Queries, key: string, name = nameAfter(key)): Promise<CompanyRef> {
  return queries
    .insertInto('companies')
    .values({ uuid: randomUUID(), key, token: newSecret(16), name })
    .returning(['id', 'key'])
    .executeTakeFirstOrThrow();
}

/** The oldest company, which gets `key` only if there is none yet: keys never change. */
export async function ensureFirstCompany({ read, write }: Database, key: string): Promise<CompanyRef> {
  const first = await read
    .selectFrom('companies')
    .select(['id', 'key'])
    .where('erasing', '=', 0)
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  return first ?? createCompany(write, key);
}
