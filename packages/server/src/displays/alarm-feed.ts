import type { WallAlarms } from '@thrum/protocol';
import { monotonicNow } from '../platform/index.ts';
import type { AlarmsRead } from './read-wall-alarms.ts';

const MIN_GAP_MS = 1000;
/** The alarms are read at least this often, in case an event was lost between two nodes. */
const MAX_GAP_MS = 15_000;

/** A feed keeps one wall's alarms up to date. It reads them at most once a second, and sends them only if they differ. */
export class AlarmFeed {
  #timer: NodeJS.Timeout | undefined;
  #state: 'waiting' | 'reading' | 'closed' = 'waiting';
  #notBefore = 0;
  #due = 0;
  #sent = '';

  constructor(
    private readonly read: () => Promise<AlarmsRead>,
    private readonly send: (alarms: WallAlarms) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.#schedule();
  }

  invalidate(): void {
    if (this.#due === 0) return;
    this.#due = 0;
    if (this.#state === 'waiting') this.#schedule();
  }

  close(): void {
    this.#state = 'closed';
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    const waitMs = Math.max(0, Math.max(this.#due, this.#notBefore) - monotonicNow());
    this.#timer = setTimeout(
      () => {
        this.#state = 'reading';
        void this.#update().finally(() => {
          if (this.#state === 'closed') return;
          this.#state = 'waiting';
          this.#schedule();
        });
      },
      Math.min(waitMs, MAX_GAP_MS),
    );
  }

  async #update(): Promise<void> {
    this.#notBefore = monotonicNow() + MIN_GAP_MS;
    this.#due = monotonicNow() + MAX_GAP_MS;
    try {
      const { shown, validUntil } = await this.read();
      this.#due = Math.min(this.#due, monotonicNow() + validUntil - Date.now());
      const text = JSON.stringify(shown);
      if (text !== this.#sent) this.send(shown);
      this.#sent = text;
    } catch (error) {
      this.#due = 0;
      this.onFailure(error);
    }
  }
}
