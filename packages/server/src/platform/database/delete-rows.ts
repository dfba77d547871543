import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Queries } from './database.ts';
import type { Tables } from './tables.ts';

/** The pause between two steps lets a waiting batch of readings commit. */
const PAUSE_MS = 2;

/** Deletes a company's rows from small tables, with one statement for each table. */
export async function deleteCompanyRows(
  queries: Queries,
  tables: (keyof Tables)[],
  companyId: number,
): Promise<void> {
  for (const table of tables)
    await sql`delete from ${sql.table(table)} where company_id = ${companyId}`.execute(queries);
}

/** An erasure removes the data of a deleted company, outside any transaction, until `signal` aborts it. */
export interface Erasure {
  queries: Queries;
  companyId: number;
  signal: AbortSignal;
}

/** Deletes the rows that match `where` from a large table. The column `key` must be unique among those rows. */
export async function eraseInSteps(
  { queries, companyId, signal }: Erasure,
  table: keyof Tables,
  rowsPerStep: number,
  { key = 'id', where = sql`company_id = ${companyId}` } = {},
): Promise<void> {
  const rows = sql`from ${sql.table(table)} where ${where}`;
  const step = sql`delete ${rows} and ${sql.ref(key)} in (select ${sql.ref(key)} ${rows} limit ${rowsPerStep})`;
  for (;;) {
    await sleep(PAUSE_MS, null, { signal });
    const { numAffectedRows = 0n } = await step.execute(queries);
    if (numAffectedRows < rowsPerStep) return;
  }
}
