import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE_MS } from '@thrum/domain';
import { Mutex } from 'async-mutex';
import { sql } from 'kysely';
import type { Database } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Log } from '../platform/log.ts';

/** Leaves the database to live readings for a moment between two steps. */
const PAUSE_MS = 2;
const BUCKETS_PER_STEP = 2000;

interface Rows {
  table: keyof Tables;
  /** A column that tells one owner's rows apart. */
  key: string;
  perStep: number;
}

const OF_SERIES: Rows[] = [
  { table: 'minute_buckets', key: 'time', perStep: BUCKETS_PER_STEP },
  { table: 'hour_buckets', key: 'time', perStep: BUCKETS_PER_STEP },
];

/** A table comes after those that refer to it, so that no step cascades far. The rest goes with the company's row. */
const OF_COMPANY: Rows[] = [
  { table: 'alarm_events', key: 'id', perStep: 1000 },
  { table: 'alarms', key: 'id', perStep: 500 },
  { table: 'audit_log', key: 'id', perStep: 1000 },
  { table: 'notes', key: 'id', perStep: 1000 },
  { table: 'files', key: 'id', perStep: 1 },
  { table: 'sensors', key: 'id', perStep: 100 },
  { table: 'devices', key: 'id', perStep: 100 },
  { table: 'gateways', key: 'id', perStep: 100 },
  { table: 'ignored_codes', key: 'code', perStep: 1000 },
];

/**
 * Erases the companies that have been deleted, in steps small enough to let the other companies' readings through.
 * A run that is cut short is finished by the next.
 */
export class CompanyEraser {
  readonly #runs = new Mutex();
  readonly #stopping = new AbortController();
  /** For a run that has failed, or was another node's. */
  readonly #timer = setInterval(() => this.start(), MINUTE_MS).unref();

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  start(): void {
    this.#runs.runExclusive(() => this.#eraseDeleted()).catch(this.#warn);
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    clearInterval(this.#timer);
    return this.#runs.waitForUnlock();
  }

  readonly #warn = (error: unknown): void => {
    if (!this.#stopping.signal.aborted)
      this.log.warn({ err: error }, "Could not erase a deleted company's data; it will be tried again");
  };

  async #eraseDeleted(): Promise<void> {
    const deleted = this.database.read.selectFrom('companies').select('id').where('erasing', '=', 1);
    for (const { id } of await deleted.execute()) await this.#erase(id).catch(this.#warn);
  }

  async #erase(companyId: number): Promise<void> {
    const { read, write } = this.database;
    await this.#deleteInSteps({ table: 'journal', key: 'id', perStep: 100 }, 'company_id', companyId);
    const series = await read.selectFrom('series').select('id').where('company_id', '=', companyId).execute();
    for (const { id } of series)
      for (const rows of OF_SERIES) await this.#deleteInSteps(rows, 'series_id', id);
    for (const rows of OF_COMPANY) await this.#deleteInSteps(rows, 'company_id', companyId);
    await write.deleteFrom('companies').where('id', '=', companyId).execute();
  }

  async #deleteInSteps({ table, key, perStep }: Rows, owner: string, ownerId: number): Promise<void> {
    const owned = sql`from ${sql.table(table)} where ${sql.ref(owner)} = ${ownerId}`;
    const step = sql`delete ${owned} and ${sql.ref(key)} in (select ${sql.ref(key)} ${owned} limit ${perStep})`;
    for (;;) {
      await sleep(PAUSE_MS, null, { signal: this.#stopping.signal });
      const { numAffectedRows = 0n } = await step.execute(this.database.write);
      if (numAffectedRows < perStep) return;
    }
  }
}
