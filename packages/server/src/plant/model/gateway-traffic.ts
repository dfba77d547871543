import { MINUTE_MS } from '@thrum/domain';
import { sql } from 'kysely';
import { chunkRows, type Queries, type Tables } from '../../platform/index.ts';
import type { Gateway } from './model.ts';
import type { Plants } from './plants.ts';

/** When more gateways than this are reporting, the rest wait for the next save. */
const ROWS_PER_SAVE = 512;

/** A window counts the messages after its start, so the message that starts the first one is left out. */
interface Window {
  since: number;
  count: number;
}

interface Traffic {
  lastSeen: number;
  /** The rate is counted over the last full minute or more, and the stretch since then. */
  previous: Window;
  current: Window;
  clockErrorMs: number | null;
  rejectedSinceSave: number;
}

/** Counts what each gateway sends, for its page. Nothing depends on these figures, so a failed save is not retried. */
export class GatewayTraffic {
  readonly #traffic = new WeakMap<Gateway, Traffic>();
  readonly #unsaved = new Map<Gateway, Traffic>();

  /** `sentTime` is the newest time in the message. It is null if its rows have none, and undefined if it has no row. */
  count(gateway: Gateway, arrival: number, sentTime: number | null | undefined, isRejected: boolean): void {
    let traffic = this.#traffic.get(gateway);
    // After a step back of the server's clock, the rate is counted afresh.
    if (!traffic || arrival < traffic.lastSeen) {
      traffic = {
        lastSeen: arrival,
        previous: { since: arrival, count: 0 },
        current: { since: arrival, count: -1 },
        clockErrorMs: traffic?.clockErrorMs ?? null,
        rejectedSinceSave: traffic?.rejectedSinceSave ?? 0,
      };
      this.#traffic.set(gateway, traffic);
    }
    traffic.current.count++;
    if (arrival - traffic.current.since >= MINUTE_MS)
      [traffic.previous, traffic.current] = [traffic.current, { since: arrival, count: 0 }];
    traffic.lastSeen = arrival;
    if (isRejected) traffic.rejectedSinceSave++;
    if (sentTime !== undefined) traffic.clockErrorMs = sentTime === null ? null : sentTime - arrival;
    this.#unsaved.set(gateway, traffic);
  }

  /** Call this between batches, when every gateway has its id. */
  takeUnsaved(plants: Plants): Tables['gateway_traffic'][] {
    const rows = [];
    for (const [gateway, traffic] of this.#unsaved) {
      if (rows.length >= ROWS_PER_SAVE) break;
      this.#unsaved.delete(gateway);
      if (plants.company(gateway.companyId)?.gateways.get(gateway.code) !== gateway) continue;
      rows.push({
        gateway_id: gateway.id,
        last_seen: traffic.lastSeen,
        counted_since: traffic.previous.since,
        counted: traffic.previous.count + traffic.current.count,
        clock_error_ms: traffic.clockErrorMs,
        rejected: traffic.rejectedSinceSave,
      });
      traffic.rejectedSinceSave = 0;
    }
    return rows;
  }
}

export async function saveGatewayTraffic(queries: Queries, rows: Tables['gateway_traffic'][]): Promise<void> {
  for (const values of chunkRows(rows))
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
}
