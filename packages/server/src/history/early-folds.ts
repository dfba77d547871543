import type { Log } from '../platform/index.ts';
import { groupOf } from './journal.ts';
import type { HistoryMaintenance } from './maintenance.ts';

/** One group is folded at a time, with this long between, so that steady backfill costs little. */
const PAUSE_MS = 1000;

/** Backfill is folded within seconds instead of at the minute's end, so that its conflicts are soon listed. */
export class EarlyFolds {
  /** The map has one sensor id for each group that is waiting. */
  readonly #waiting = new Map<number, number>();
  readonly #timer = setInterval(() => this.#foldNext(), PAUSE_MS);
  #folding: Promise<void> | null = null;

  constructor(
    private readonly maintenance: HistoryMaintenance,
    private readonly log: Log,
  ) {}

  request(sensors: readonly { id: number }[]): void {
    for (const { id } of sensors) this.#waiting.set(groupOf(id), id);
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#folding;
  }

  #foldNext(): void {
    const [next] = this.#waiting;
    if (!next || this.#folding) return;
    const [group, sensorId] = next;
    this.#waiting.delete(group);
    this.#folding = this.maintenance
      .runExclusive((fold) => fold([sensorId]))
      .catch((error: unknown) => this.log.debug({ err: error }, 'Could not fold backfill early'))
      .finally(() => (this.#folding = null));
  }
}
