// A broker sends a message again if it was stored but not yet acknowledged when the connection died. A reading with
// its own time is then known as a repeat, but one that was given its arrival time would be stored twice. So such a
// message leaves a receipt in the same commit, by which its redelivery is recognised.
import { createHash } from 'node:crypto';
import type { Message } from '../../decode/index.ts';
import { MAIN_BROKER_ID } from '../../plant/index.ts';
import type { Queries } from '../../platform/index.ts';

/** This is more than a broker has in flight, and less than it takes for its 65,535 packet ids to repeat. */
const REMEMBERED_DELIVERIES = 30_000;
/** A stored receipt is a packet id (u16) and a fingerprint (u32), both little-endian. */
const RECEIPT_BYTES = 6;

/** Each broker has its own receipts, since each connection has its own packet ids. */
interface BrokerReceipts {
  /** This counts the deliveries from the broker. */
  sequence: number;
  byPacketId: Map<number, { fingerprint: number; sequence: number }>;
  unsaved: { packetId: number; fingerprint: number }[];
  savedSequences: number[];
}

/** Describes what one batch changes in a broker's stored receipts. */
export interface ReceiptChange {
  brokerId: number;
  sequence: number;
  added: Buffer;
  isAnyExpired: boolean;
}

function fingerprintOf({ topic, payload }: Message): number {
  return createHash('sha1').update(topic).update(payload).digest().readUInt32LE();
}

export class DeliveryReceipts {
  readonly #byBroker = new Map<number, BrokerReceipts>();

  /** Call this before the first message from a broker that this node starts to read. */
  async load(queries: Queries, brokerId: number): Promise<void> {
    const ofBroker = queries.selectFrom('delivery_receipts').selectAll().where('broker_id', '=', brokerId);
    const rows = await ofBroker.orderBy('sequence').execute();
    this.#byBroker.delete(brokerId);
    const broker = this.#of(brokerId);
    for (const { sequence, receipts } of rows) {
      const bytes = Buffer.from(receipts);
      for (let at = 0; at < bytes.length; at += RECEIPT_BYTES)
        broker.byPacketId.set(bytes.readUInt16LE(at), { fingerprint: bytes.readUInt32LE(at + 2), sequence });
      broker.sequence = sequence;
      broker.savedSequences.push(sequence);
    }
  }

  /** A new session reuses packet ids, so every receipt expires. */
  startSession(brokerId: number): void {
    const broker = this.#of(brokerId);
    broker.sequence += REMEMBERED_DELIVERIES;
    broker.unsaved = [];
  }

  /** Call this once for every message, in order. */
  isRepeat(message: Message): boolean {
    if (!message.delivery) return false;
    const { packetId, again } = message.delivery;
    const broker = this.#of(message.brokerId);
    const receipt = again ? broker.byPacketId.get(packetId) : undefined;
    const isRecent = receipt && receipt.sequence > broker.sequence - REMEMBERED_DELIVERIES;
    if (isRecent && receipt.fingerprint === fingerprintOf(message)) return true;
    if (broker.byPacketId.size > 0) broker.byPacketId.delete(packetId);
    broker.sequence++;
    return false;
  }

  keep(message: Message): void {
    if (!message.delivery) return;
    const { packetId } = message.delivery;
    const [broker, fingerprint] = [this.#of(message.brokerId), fingerprintOf(message)];
    broker.byPacketId.set(packetId, { fingerprint, sequence: broker.sequence });
    broker.unsaved.push({ packetId, fingerprint });
  }

  takeChanges(): ReceiptChange[] {
    return Array.from(this.#byBroker, ([brokerId, broker]) => {
      const { sequence, unsaved, savedSequences } = broker;
      const added = Buffer.alloc(unsaved.length * RECEIPT_BYTES);
      for (const [index, { packetId, fingerprint }] of unsaved.splice(0).entries())
        added.writeUInt32LE(fingerprint, added.writeUInt16LE(packetId, index * RECEIPT_BYTES));
      if (added.length > 0) savedSequences.push(sequence);

      const expired = sequence - REMEMBERED_DELIVERIES;
      const isAnyExpired = (savedSequences[0] ?? Infinity) <= expired;
      if (isAnyExpired) broker.savedSequences = savedSequences.filter((saved) => saved > expired);
      return { brokerId, sequence, added, isAnyExpired };
    }).filter(({ added, isAnyExpired }) => added.length > 0 || isAnyExpired);
  }

  #of(brokerId = MAIN_BROKER_ID): BrokerReceipts {
    let broker = this.#byBroker.get(brokerId);
    if (!broker) {
      broker = { sequence: 0, byPacketId: new Map(), unsaved: [], savedSequences: [] };
      this.#byBroker.set(brokerId, broker);
    }
    return broker;
  }
}

/** It is safe to run this twice. */
export async function saveReceipts(queries: Queries, changes: readonly ReceiptChange[]): Promise<void> {
  for (const { brokerId, sequence, added, isAnyExpired } of changes) {
    if (isAnyExpired)
      await queries
        .deleteFrom('delivery_receipts')
        .where('broker_id', '=', brokerId)
        .where('sequence', '<=', sequence - REMEMBERED_DELIVERIES)
        .execute();
    if (added.length > 0)
      await queries
        .insertInto('delivery_receipts')
        .values({ broker_id: brokerId, sequence, receipts: added })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}
