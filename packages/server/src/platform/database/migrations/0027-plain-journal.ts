import { sql, type Kysely } from 'kysely';
import type { Engine } from '../database.ts';

/** A journal row is folded within two minutes, so to compress it would only slow the commit of a backlog. */
export async function plainJournal(db: Kysely<unknown>, engine: Engine): Promise<void> {
  if (engine === 'postgres') await sql`alter table journal alter entries set storage external`.execute(db);
}
