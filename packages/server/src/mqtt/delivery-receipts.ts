import { createHash } from 'node:crypto';
import type { Queries } from '../platform/database/database.ts';
import { INSTALLATIONS_BROKER, type Message } from '../decode/message.ts';

/** More deliveries than a broker has in flight, and fewer than it takes for its 65,535 packet ids to repeat. */
const REMEMBERED_DELIVERIES = 30_000;
// Packet id u16, then fingerprint u32, both little-endian.
const RECEIPT_BYTES = 6;

function fingerprintOf({ topic, payload }: Message): number {
  return createHash('sha1').update(topic).update(payload).digest().readUInt32LE();
}

/**
 * A message that was stored but not yet acknowledged when the connection died is sent again. A reading with
 * a time of its own is then known as a repeat; one given its arrival time would be stored twice. So such a
 * message leaves a receipt, in the same commit, by which its redelivery is recognised.
 */
class ConnectionReceipts {
  /** Counts the deliveries seen. */
  #sequence = 0;
  readonly #byPacketId = new Map<number, { fingerprint: number; sequence: number }>();
  #unsaved: { packetId: number; fingerprint: number }[] = [];
  #savedSequences: number[] = [];

  constructor(private readonly brokerId: number) {}

  /** Oldest first. */
  restore(sequence: number, bytes: Buffer): void {
    for (let at = 0; at < bytes.length; at += RECEIPT_BYTES)
      this.#byPacketId.set(bytes.readUInt16LE(at), { fingerprint: bytes.readUInt32LE(at + 2), sequence });
    this.#sequence = sequence;
    this.#savedSequences.push(sequence);
  }

  isRepeat(message: Message): boolean {
    if (message.startsSession) {
      // Ages every receipt out, here and in the table.
      this.#sequence += REMEMBERED_DELIVERIES;
      this.#unsaved = [];
      return true;
    }
    if (!message.delivery) return false;
    const { packetId, again } = message.delivery;
    const receipt = this.#byPacketId.get(packetId);
    const recent = receipt && receipt.sequence > this.#sequence - REMEMBERED_DELIVERIES;
    if (again && recent && receipt.fingerprint === fingerprintOf(message)) return true;
    this.#byPacketId.delete(packetId);
    this.#sequence++;
    return false;
  }

  keep(message: Message): void {
    if (!message.delivery) return;
    const { packetId } = message.delivery;
    const fingerprint = fingerprintOf(message);
    this.#byPacketId.set(packetId, { fingerprint, sequence: this.#sequence });
    this.#unsaved.push({ packetId, fingerprint });
  }

  endBatch(): (queries: Queries) => Promise<void> {
    const sequence = this.#sequence;
    const receipts = Buffer.alloc(this.#unsaved.length * RECEIPT_BYTES);
    for (const [place, { packetId, fingerprint }] of this.#unsaved.splice(0).entries()) {
      receipts.writeUInt32LE(fingerprint, receipts.writeUInt16LE(packetId, place * RECEIPT_BYTES));
    }
    if (receipts.length > 0) this.#savedSequences.push(sequence);

    const expired = sequence - REMEMBERED_DELIVERIES;
    const anyExpired = (this.#savedSequences[0] ?? Infinity) <= expired;
    if (anyExpired) this.#savedSequences = this.#savedSequences.filter((saved) => saved > expired);

    return async (queries) => {
      if (anyExpired)
        await queries
          .deleteFrom('delivery_receipts')
          .where('broker_id', '=', this.brokerId)
          .where('sequence', '<=', expired)
          .execute();
      if (receipts.length === 0) return;
      const insert = queries
        .insertInto('delivery_receipts')
        .values({ broker_id: this.brokerId, sequence, receipts });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    };
  }
}

/** Each connection's receipts apart, since each has packet ids of its own. */
export class DeliveryReceipts {
  readonly #byBroker = new Map<number, ConnectionReceipts>();

  /** When a connection becomes this node's. */
  async load(queries: Queries, brokerId = INSTALLATIONS_BROKER): Promise<void> {
    const ofBroker = queries.selectFrom('delivery_receipts').selectAll().where('broker_id', '=', brokerId);
    const rows = await ofBroker.orderBy('sequence').execute();
    this.#byBroker.delete(brokerId);
    for (const { broker_id, sequence, receipts } of rows)
      this.#of(broker_id).restore(sequence, Buffer.from(receipts));
  }

  /** To be asked once of every message, in order. */
  isRepeat(message: Message): boolean {
    return this.#of(message.brokerId).isRepeat(message);
  }

  keep(message: Message): void {
    this.#of(message.brokerId).keep(message);
  }

  /** The batch's part of the commit, which may be run more than once. */
  endBatch(): (queries: Queries) => Promise<void> {
    const saves = [...this.#byBroker.values()].map((receipts) => receipts.endBatch());
    return async (queries) => {
      for (const save of saves) await save(queries);
    };
  }

  #of(brokerId = INSTALLATIONS_BROKER): ConnectionReceipts {
    let receipts = this.#byBroker.get(brokerId);
    if (!receipts) this.#byBroker.set(brokerId, (receipts = new ConnectionReceipts(brokerId)));
    return receipts;
  }
}
