// Tells people that nothing can be stored. The outbox is in the database, so these messages go out from memory.
import { randomUUID } from 'node:crypto';
import { retryAt } from '@thrum/domain';
import { monotonicNow } from '../platform/clock.ts';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { inEnglish } from '../platform/translate.ts';
import type { Sender } from './sender.ts';
import type { Message } from './message.ts';
import { isDue, readRecipients, writeOutage, type OutageCause, type Recipient } from './outage-recipients.ts';

/** A restart or a failover of the database is no news. */
const TOLD_AFTER_MS = { disk: 0, database: 7000 };
/** An outage that returns sooner is the same one. A nearly full disk has a little room again after each fold. */
const OVER_AFTER_MS = { disk: 90_000, database: 30_000 };

interface Sending {
  uuid: string;
  message: Message;
  attempts: number;
  /** Null while an attempt is under way, and once no other is wanted. */
  nextAttempt: number | null;
}

interface Outage {
  since: number;
  lastSeen: number;
  /** By mail address, or by channel for a webhook. */
  sendings: Map<string, Sending>;
}

interface OutageParts {
  database: Database;
  sender: Sender;
  publicUrl: string;
  log: Log;
}

export class OutageNotifier {
  #recipients: Recipient[] = [];
  readonly #outages = new Map<OutageCause, Outage>();

  constructor(private readonly parts: OutageParts) {}

  /** If the database does not answer, the recipients stay as they were. */
  async refresh(): Promise<void> {
    this.#recipients = await readRecipients(this.parts.database.read).catch(() => this.#recipients);
  }

  /** To be called every second or so for as long as an outage lasts. Each recipient is told of it once. */
  noteOutage(cause: OutageCause): void {
    const now = monotonicNow();
    let outage = this.#outages.get(cause);
    if (!outage || now - outage.lastSeen > OVER_AFTER_MS[cause])
      this.#outages.set(cause, (outage = { since: now, lastSeen: now, sendings: new Map() }));
    outage.lastSeen = now;
    if (now - outage.since < TOLD_AFTER_MS[cause]) return;

    for (const recipient of this.#recipients) {
      if (!isDue(recipient, cause, now - outage.since)) continue;
      const key = recipient.address?.toLowerCase() ?? String(recipient.channel?.id);
      let sending = outage.sendings.get(key);
      if (!sending) {
        const message = writeOutage(recipient, cause, this.parts.publicUrl);
        outage.sendings.set(key, (sending = { uuid: randomUUID(), message, attempts: 0, nextAttempt: now }));
      }
      if (sending.nextAttempt !== null && sending.nextAttempt <= now)
        this.#attempt(recipient, sending).catch((error: unknown) =>
          this.parts.log.error({ err: error }, 'Could not tell of the outage'),
        );
    }
  }

  async #attempt({ channel, address }: Recipient, sending: Sending): Promise<void> {
    sending.nextAttempt = null;
    sending.attempts++;
    const failure = await this.parts.sender(
      channel,
      { uuid: sending.uuid, recipient: address },
      sending.message,
    );
    if (!failure) return;
    if (sending.attempts === 1)
      this.parts.log.warn({ reason: inEnglish(failure.problem) }, 'Could not tell of the outage');
    const now = monotonicNow();
    if (!failure.isFinal)
      sending.nextAttempt = Math.max(
        retryAt(sending.attempts, Infinity, now) ?? 0,
        now + (failure.retryAfterMs ?? 0),
      );
  }
}
