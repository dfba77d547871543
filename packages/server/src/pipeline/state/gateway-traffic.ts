import { MINUTE_MS } from '@thrum/domain';
import { sql } from 'kysely';
import type { Report } from '../../decode/message.ts';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import type { Company } from './plant-state.ts';

/** With more gateways than this reporting, each waits its turn. */
const ROWS_PER_SAVE = 512;

interface Tally {
  companyId: number;
  code: string;
  lastSeen: number;
  /** The last minute or more, and the stretch since. Each counts the messages after its start. */
  earlier: { since: number; count: number };
  current: { since: number; count: number };
  clockErrorMs: number | null;
  /** Since the last save. */
  rejected: number;
}

function newestTimeIn({ rows }: Report): number | null {
  let newest: number | null = null;
  for (const row of rows) {
    const time = row.isHistorical ? null : row.onChange ? (row.onChange.sent ?? null) : row.time;
    if (time !== null && (newest === null || time > newest)) newest = time;
  }
  return newest;
}

/** Counts what each gateway sends. These are figures to look at, so a save that fails is not tried again. */
export class GatewayTraffic {
  readonly #tallies = new Map<number, Map<string, Tally>>();
  readonly #unsaved = new Set<Tally>();

  note(
    company: Company,
    code: string,
    arrival: number,
    report: Report | undefined,
    isRejected: boolean,
  ): void {
    const tally = this.#tallies.get(company.id)?.get(code) ?? this.#open(company, code, arrival);
    if (!tally) return;
    // The server's clock has stepped back, so the rate is counted afresh.
    if (arrival < tally.lastSeen)
      [tally.earlier, tally.current] = [
        { since: arrival, count: 0 },
        { since: arrival, count: -1 },
      ];
    tally.current.count++;
    if (arrival - tally.current.since >= MINUTE_MS)
      [tally.earlier, tally.current] = [tally.current, { since: arrival, count: 0 }];
    tally.lastSeen = arrival;
    if (isRejected) tally.rejected++;
    if (report?.rows.length) {
      const time = newestTimeIn(report);
      tally.clockErrorMs = time === null ? null : time - arrival;
    }
    this.#unsaved.add(tally);
  }

  /** To be called between batches, when every gateway has its id. `companyOf` gives the current records. */
  takeUnsaved(companyOf: (id: number) => Company | undefined): ((queries: Queries) => Promise<void>)[] {
    const rows = [];
    for (const tally of this.#unsaved) {
      if (rows.length >= ROWS_PER_SAVE) break;
      this.#unsaved.delete(tally);
      const gateway = companyOf(tally.companyId)?.gateways.get(tally.code);
      if (!gateway) this.#tallies.get(tally.companyId)?.delete(tally.code);
      else
        rows.push({
          gateway_id: gateway.id,
          last_seen: tally.lastSeen,
          counted_since: tally.earlier.since,
          counted: tally.earlier.count + tally.current.count,
          clock_error_ms: tally.clockErrorMs,
          rejected: tally.rejected,
        });
      tally.rejected = 0;
    }
    return Array.from(chunkRows(rows), (values) => async (queries) => {
      await queries
        .insertInto('gateway_traffic')
        .values(values)
        .onConflict((on) =>
          on.column('gateway_id').doUpdateSet((row) => ({
            last_seen: row.ref('excluded.last_seen'),
            counted_since: row.ref('excluded.counted_since'),
            counted: row.ref('excluded.counted'),
            clock_error_ms: row.ref('excluded.clock_error_ms'),
            rejected: sql<number>`gateway_traffic.rejected + excluded.rejected`,
          })),
        )
        .execute();
    });
  }

  /** Only a gateway that is on record has a tally, which bounds their number. */
  #open(company: Company, code: string, arrival: number): Tally | undefined {
    if (!company.gateways.has(code)) return undefined;
    const tally = {
      companyId: company.id,
      code,
      lastSeen: arrival,
      earlier: { since: arrival, count: 0 },
      // The message that opens it is about to be counted, but is not after its start.
      current: { since: arrival, count: -1 },
      clockErrorMs: null,
      rejected: 0,
    };
    this.#tallies.set(
      company.id,
      (this.#tallies.get(company.id) ?? new Map<string, Tally>()).set(code, tally),
    );
    return tally;
  }
}
