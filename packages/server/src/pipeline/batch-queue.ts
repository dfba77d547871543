import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Intake, Message } from '../decode/message.ts';

/** Under half of what a broker may have in flight, so that it sends the next batch while one is stored. */
const BATCH_MESSAGES = 2000;
const BATCH_BYTES = 256 * 1024;
/** Each message of a batch earns the next this long to gather, which tells from about 5,000 a second. */
const GATHERING_MS = { perMessage: 0.2, longest: 30 };
const WAITING_BYTES = 16 * 1024 * 1024;
/** About what a message costs in memory beyond its payload. */
const MESSAGE_BYTES = 400;

interface Waiting {
  message: Message;
  onStored: () => void;
}

/**
 * Stores messages in order, one batch at a time. A batch is whatever arrived while the last was being
 * stored: a lone message goes at once, and batches grow only under load.
 */
export class BatchQueue implements Intake {
  #waiting: Waiting[] = [];
  #waitingBytes = 0;
  #wantRoom: (() => void)[] = [];
  #draining: Promise<void> | null = null;
  #closed = false;
  /** Messages taken in, and those that have been stored or dropped. */
  #counts = { submitted: 0, settled: 0 };
  #step: Promise<void> = Promise.resolve();
  #gatherUntil = 0;

  /** `store` says false if it gave up, and then what is waiting is dropped too. None of it is acknowledged. */
  constructor(private readonly store: (messages: Message[]) => Promise<boolean>) {}

  /** Messages taken in and not yet stored. */
  get depth(): number {
    return this.#counts.submitted - this.#counts.settled;
  }

  submit(message: Message, onStored: () => void): void {
    if (this.#closed) return;
    this.#waiting.push({ message, onStored });
    this.#counts.submitted++;
    this.#waitingBytes += message.payload.length + MESSAGE_BYTES;
    this.#draining ??= this.#drain();
  }

  whenRoom(callback: () => void): void {
    if (this.#waitingBytes < WAITING_BYTES) callback();
    else this.#wantRoom.push(callback);
  }

  /** Finishes what it has taken. Later messages go unacknowledged, so their senders keep them. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#draining;
  }

  /** Done when what it has taken so far is stored or dropped. */
  async flush(): Promise<void> {
    const { submitted } = this.#counts;
    while (this.#counts.settled < submitted) await this.#step;
  }

  async #drain(): Promise<void> {
    this.#gatherUntil = 0;
    while (this.#waiting.length > 0) await (this.#step = this.#storeNext());
    this.#draining = null;
  }

  async #storeNext(): Promise<void> {
    const gatherMs = this.#gatherUntil - performance.now();
    const isFull = this.#waiting.length >= BATCH_MESSAGES || this.#waitingBytes >= BATCH_BYTES;
    // Either lets the sockets hand in everything they have read.
    await (gatherMs >= 1 && !isFull ? sleep(gatherMs) : nextTurn());
    const batch = this.#takeBatch();
    this.#gatherUntil =
      performance.now() + Math.min(GATHERING_MS.longest, batch.length * GATHERING_MS.perMessage);
    if (await this.store(batch.map(({ message }) => message))) for (const { onStored } of batch) onStored();
    else [this.#waiting, this.#waitingBytes] = [[], 0];
    this.#counts.settled = this.#counts.submitted - this.#waiting.length;
    for (const callback of this.#wantRoom.splice(0)) this.whenRoom(callback);
  }

  #takeBatch(): Waiting[] {
    let [count, bytes] = [0, 0];
    for (const { message } of this.#waiting) {
      if (count >= BATCH_MESSAGES || bytes >= BATCH_BYTES) break;
      count++;
      bytes += message.payload.length;
    }
    this.#waitingBytes -= bytes + count * MESSAGE_BYTES;
    return this.#waiting.splice(0, count);
  }
}
