import { DEFAULT_RETENTION, type Retention } from '@thrum/domain';
import type { Queries } from '../platform/database/database.ts';
import { readFact, saveFact } from '../platform/database/installation.ts';

const NAME = 'retention';

export async function readRetention(queries: Queries): Promise<Retention> {
  return (await readFact<Retention>(queries, NAME)) ?? DEFAULT_RETENTION;
}

export function saveRetention(queries: Queries, retention: Retention): Promise<void> {
  return saveFact(queries, NAME, retention);
}
