// A commit costs far more than a message, so a steady stream is gathered into batches. But a sender that waits for its
// PUBACKs would only be slowed by that, and shows itself by a lull in the stream.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Batches that are not full start this far apart. */
const GAP_MS = 30;
const LULL_MS = 10;
/** A sender that waits for its PUBACKs may start at any time, so a trial holds only this long. */
const TRIAL_MS = 3000;
/** After a failed trial, batches go at once for a while. That time doubles with each failure in a row, up to this. */
const MAX_UNPACED_MS = 500;

interface Waiting {
  readonly length: number;
  readonly hasFullBatch: boolean;
}

export class CommitPacer {
  #takenAt = -Infinity;
  #unpaced = { until: 0, spanMs: 0 };
  /** A trial starts with a lull, when this many messages were waiting. */
  #trial: { length: number; until: number } | undefined;

  noteBatchTaken(): void {
    this.#takenAt = performance.now();
  }

  /** Waits until the next batch is due. A lone message is due at once. */
  async waitUntilDue(waiting: Waiting): Promise<void> {
    const dueAt = performance.now() < this.#unpaced.until ? 0 : this.#takenAt + GAP_MS;
    // This lets the sockets submit everything that they have read.
    await nextTurn();
    for (let leftMs; !waiting.hasFullBatch && (leftMs = dueAt - performance.now()) >= 1;) {
      const { length } = waiting;
      await sleep(Math.min(leftMs, LULL_MS));
      if (leftMs < LULL_MS) [this.#unpaced.spanMs, this.#trial] = [0, undefined];
      else if (waiting.length === length) {
        this.#onLull(length);
        return;
      }
    }
  }

  /**
   * A lull also comes from Nagle's algorithm, by which TCP holds a sender's messages until the next PUBACK. Only in that
   * case does a wait make the next batches larger, and pacing then goes on.
   */
  #onLull(length: number): void {
    const now = performance.now();
    if (!this.#trial) {
      this.#trial = { length, until: now + TRIAL_MS };
    } else if (length > 2 * this.#trial.length && now < this.#trial.until) {
      this.#unpaced.spanMs = 0;
    } else {
      const spanMs = Math.min(MAX_UNPACED_MS, 2 * this.#unpaced.spanMs || GAP_MS);
      [this.#unpaced, this.#trial] = [{ until: now + spanMs, spanMs }, undefined];
    }
  }
}
