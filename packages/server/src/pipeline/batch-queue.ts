import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { BrokerEvent, ControlEvent, Message } from '../decode/index.ts';
import type { Intake } from '../mqtt/index.ts';

/** A broker may send over twice this many unacknowledged messages, so the next batch arrives while one is stored. */
const MAX_BATCH_MESSAGES = 2000;
const MAX_BATCH_BYTES = 256 * 1024;
/** A batch may fill this long for each message of the last one. It matters from about 5,000 messages a second. */
const FILL_MS = { perMessage: 0.2, max: 30 };
const MAX_WAITING_BYTES = 16 * 1024 * 1024;
/** A message costs about this much memory beyond its payload. */
const MESSAGE_BYTES = 400;

export interface Queued {
  input: Message | ControlEvent;
  /** The broker that received a message supplies this function, which sends the PUBACK. */
  acknowledge?: () => void;
}

const payloadBytes = ({ input }: Queued): number => ('payload' in input ? input.payload.length : 0);

/**
 * Holds messages, in order, between the brokers and process-batch.ts. A batch is whatever arrived while the last one was
 * being stored, so a lone message goes at once and batches grow only under load.
 */
export class BatchQueue implements Intake {
  #waiting: Queued[] = [];
  #waitingBytes = 0;
  #submitted = 0;
  #finished = 0;
  #isClosed = false;
  #wakeReader: (() => void) | undefined;
  #afterBatch: (() => void)[] = [];

  /** This counts the messages that have been submitted and are not stored yet. */
  get depth(): number {
    return this.#submitted - this.#finished;
  }

  submit(input: Message | BrokerEvent, acknowledge: () => void): void {
    if (this.#isClosed) return;
    const queued = { input, acknowledge };
    this.#waiting.push(queued);
    this.#submitted++;
    this.#waitingBytes += payloadBytes(queued) + MESSAGE_BYTES;
    this.#wakeReader?.();
    this.#wakeReader = undefined;
  }

  whenRoom(callback: () => void): void {
    if (this.#waitingBytes < MAX_WAITING_BYTES) callback();
    else this.#afterBatch.push(() => this.whenRoom(callback));
  }

  /** Yields one batch at a time, and ends once the queue is closed and empty. */
  async *batches(): AsyncGenerator<Queued[]> {
    let fillUntil = 0;
    while (this.#waiting.length > 0 || !this.#isClosed) {
      if (this.#waiting.length === 0) {
        await new Promise<void>((resolve) => (this.#wakeReader = resolve));
        fillUntil = 0;
        continue;
      }
      const fillMs = fillUntil - performance.now();
      const isFull = this.#waiting.length >= MAX_BATCH_MESSAGES || this.#waitingBytes >= MAX_BATCH_BYTES;
      // Either wait lets the sockets submit everything that they have read.
      await (fillMs >= 1 && !isFull ? sleep(fillMs) : nextTurn());
      const batch = this.#takeBatch();
      fillUntil = performance.now() + Math.min(FILL_MS.max, batch.length * FILL_MS.perMessage);
      yield batch;
      this.#finished = this.#submitted - this.#waiting.length;
      for (const callback of this.#afterBatch.splice(0)) callback();
    }
  }

  /** Drops what is waiting. None of it is acknowledged, so the senders will send it again. */
  clear(): void {
    [this.#waiting, this.#waitingBytes] = [[], 0];
  }

  /** Resolves when everything that has been submitted so far is stored or dropped. */
  async flush(): Promise<void> {
    const submitted = this.#submitted;
    while (this.#finished < submitted) await new Promise<void>((resolve) => this.#afterBatch.push(resolve));
  }

  /** Later messages are ignored and not acknowledged, so their senders keep them. */
  close(): void {
    this.#isClosed = true;
    this.#wakeReader?.();
  }

  #takeBatch(): Queued[] {
    let [count, bytes] = [0, 0];
    for (const queued of this.#waiting) {
      if (count >= MAX_BATCH_MESSAGES || bytes >= MAX_BATCH_BYTES) break;
      count++;
      bytes += payloadBytes(queued);
    }
    this.#waitingBytes -= bytes + count * MESSAGE_BYTES;
    return this.#waiting.splice(0, count);
  }
}
