import type { Kysely } from 'kysely';
import type { Engine } from '../database.ts';

export async function accounts(_db: Kysely<unknown>, _engine: Engine): Promise<void> {}
