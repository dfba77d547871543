import { sql } from 'kysely';
import type { AccessEvent } from '../live/live-store.ts';
import type { Engine, Queries } from '../platform/database/database.ts';
import type { AccountParts } from './account-parts.ts';

const ACCOUNTS_LOCK = 0x61636374;

export interface Change {
  queries: Queries;
  /** Sent to the sockets once the change is committed. */
  tell: (kind: AccessEvent['kind'], whose: AccessEvent['whose']) => void;
}

type Transact = <Result>(work: (queries: Queries) => Promise<Result>) => Promise<Result>;

/** Until the transaction ends. SQLite has one writer anyway. */
export async function lockAccounts(queries: Queries, engine: Engine): Promise<void> {
  if (engine === 'postgres')
    await sql`select pg_advisory_xact_lock(${sql.lit(ACCOUNTS_LOCK)})`.execute(queries);
}

/** Changes to accounts run one at a time, so that two admins cannot each remove the other. */
export async function changeAccounts<Result>(
  { database, announce }: Pick<AccountParts, 'database' | 'announce'>,
  work: (change: Change) => Promise<Result>,
  transact: Transact = (inside) => database.write.transaction().execute(inside),
): Promise<Result> {
  const notices: AccessEvent[] = [];
  const result = await transact(async (queries) => {
    await lockAccounts(queries, database.engine);
    return work({ queries, tell: (kind, whose) => notices.push({ kind, whose }) });
  });
  for (const notice of notices) announce(notice);
  return result;
}
