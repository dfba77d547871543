// Aedes reads nothing more from a connection until every packet that it has read is acknowledged. A message that arrives
// during a commit would then stay unread until that commit ends, and so would miss the batch that is being gathered.
import type { Client } from 'aedes';
import type { Intake } from '../intake.ts';

/** Reading ahead ends once this much of one connection is waiting for its commit. */
const MAX_WAITING_BYTES = 128 * 1024;
/** A message counts as at least this large, so that only a few hundred wait. */
const MIN_MESSAGE_BYTES = 256;

/** Aedes counts the packets that it is handling in `_parsingBatch`. None of this is documented, so tests pin it. */
type ClientInternals = Client & { _parsingBatch: number; pause(): void; resume(): void };

/** Lets Aedes read on from one connection while its messages wait to be stored, for as long as the queue has room. */
export class ReadAhead {
  #waitingBytes = 0;
  #isPaused = false;

  constructor(private readonly intake: Intake) {}

  /** Returns the bytes to give to `release` just before the message is acknowledged. */
  admit(client: Client, messageBytes: number): number {
    this.#pauseUntilRoom(client as ClientInternals);
    const bytes = Math.max(MIN_MESSAGE_BYTES, messageBytes);
    if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) return 0;
    this.#waitingBytes += bytes;
    (client as ClientInternals)._parsingBatch--;
    return bytes;
  }

  release(client: Client, bytes: number): void {
    this.#waitingBytes -= bytes;
    if (bytes > 0) (client as ClientInternals)._parsingBatch++;
  }

  /** Aedes always reads a gateway whose packets arrive one by one, which would fill the memory during an outage. */
  #pauseUntilRoom(client: ClientInternals): void {
    if (this.#isPaused || this.intake.hasRoom) return;
    this.#isPaused = true;
    client.pause();
    this.intake.whenRoom(() => {
      this.#isPaused = false;
      // A paused client does not count the packets that finish.
      client._parsingBatch = 1;
      client.resume();
    });
  }
}
