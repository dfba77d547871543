// Notifies people that nothing can be stored. The outbox is in the database, so these messages are sent from memory.
import { randomUUID } from 'node:crypto';
import { retryAt } from '@thrum/domain';
import { inEnglish, monotonicNow, type Database, type Log } from '../platform/index.ts';
import type { Message } from './message.ts';
import {
  isDue,
  readRecipients,
  writeOutageMessage,
  type OutageCause,
  type Recipient,
} from './outage-recipients.ts';
import type { NotificationSender } from './sender.ts';

/** A restart or a failover of the database is too short to be worth a notification. */
const NOTIFY_AFTER_MS = { disk: 0, database: 7000 };
/** An outage that returns within this time counts as the same one. A nearly full disk has a little room again after each fold. */
const OVER_AFTER_MS = { disk: 90_000, database: 30_000 };

interface OutageDelivery {
  uuid: string;
  message: Message;
  attempts: number;
  /** This is null while an attempt is under way, and once no other is needed. */
  nextAttempt: number | null;
}

interface Outage {
  since: number;
  lastSeen: number;
  /** The key is the mail address, or the channel's id for a webhook. */
  deliveries: Map<string, OutageDelivery>;
}

interface OutageDependencies {
  database: Database;
  sender: NotificationSender;
  publicUrl: string;
  log: Log;
}

export class OutageNotifier {
  #recipients: Recipient[] = [];
  readonly #outages = new Map<OutageCause, Outage>();

  constructor(private readonly dependencies: OutageDependencies) {}

  /** If the database does not answer, the recipients stay as they were. */
  async refresh(): Promise<void> {
    this.#recipients = await readRecipients(this.dependencies.database.read).catch(() => this.#recipients);
  }

  /** Call this every second or so while an outage lasts. Each recipient is notified once. */
  noteOutage(cause: OutageCause): void {
    const now = monotonicNow();
    let outage = this.#outages.get(cause);
    if (!outage || now - outage.lastSeen > OVER_AFTER_MS[cause])
      this.#outages.set(cause, (outage = { since: now, lastSeen: now, deliveries: new Map() }));
    outage.lastSeen = now;
    if (now - outage.since < NOTIFY_AFTER_MS[cause]) return;

    for (const recipient of this.#recipients) {
      if (!isDue(recipient, cause, now - outage.since)) continue;
      const key = recipient.address?.toLowerCase() ?? String(recipient.channel?.id);
      let delivery = outage.deliveries.get(key);
      if (!delivery) {
        const message = writeOutageMessage(recipient, cause, this.dependencies.publicUrl);
        outage.deliveries.set(
          key,
          (delivery = { uuid: randomUUID(), message, attempts: 0, nextAttempt: now }),
        );
      }
      if (delivery.nextAttempt !== null && delivery.nextAttempt <= now)
        this.#attempt(recipient, delivery).catch((error: unknown) =>
          this.dependencies.log.error({ err: error }, 'Could not send the notification of an outage'),
        );
    }
  }

  async #attempt({ channel, address }: Recipient, delivery: OutageDelivery): Promise<void> {
    delivery.nextAttempt = null;
    delivery.attempts++;
    const failure = await this.dependencies.sender(
      channel,
      { uuid: delivery.uuid, recipient: address },
      delivery.message,
    );
    if (!failure) return;
    if (delivery.attempts === 1)
      this.dependencies.log.warn(
        { reason: inEnglish(failure.problem) },
        'Could not send the notification of an outage',
      );
    const now = monotonicNow();
    if (!failure.isFinal)
      delivery.nextAttempt = Math.max(
        retryAt(delivery.attempts, Infinity, now) ?? 0,
        now + (failure.retryAfterMs ?? 0),
      );
  }
}
