// Aedes reads nothing more from a connection until every packet that it has read is acknowledged. A gateway's messages
// would then wait for the commit before their own as well.
import type { Client } from 'aedes';

/** Aedes stops reading, as it would by itself, once this much of one connection is waiting for its commit. */
const MAX_WAITING_BYTES = 128 * 1024;
/** A message counts as at least this large, so that only a few hundred wait. */
const MIN_MESSAGE_BYTES = 256;

/** Aedes counts the packets that it is handling in this field. That is undocumented, so a test pins it. */
type CountingClient = Client & { _parsingBatch: number };

/** Lets Aedes read on from one connection while its messages wait to be stored. */
export class ReadAhead {
  #waitingBytes = 0;

  /** Returns the bytes to give to `release` just before the message is acknowledged, or 0 if there is no room. */
  admit(client: Client, payloadBytes: number): number {
    const bytes = Math.max(MIN_MESSAGE_BYTES, payloadBytes);
    if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) return 0;
    this.#waitingBytes += bytes;
    (client as CountingClient)._parsingBatch--;
    return bytes;
  }

  release(client: Client, bytes: number): void {
    this.#waitingBytes -= bytes;
    if (bytes > 0) (client as CountingClient)._parsingBatch++;
  }
}
