import type { Mailer } from '../platform/mail/mailer.ts';
import type { Unseal } from '../platform/secret-box.ts';
import { reasonOf } from '../platform/startup-error.ts';
import type { AddressGuard } from './address-guard.ts';
import { callUrl } from './call-url.ts';
import { secretsOf, settingsOf, type ChannelRow } from './channels.ts';
import { webhookCall } from './formats.ts';
import { shortLine, textOf, type Message } from './message.ts';
import { mailRefused, PROBLEMS, type Failure } from './problems.ts';
import { isUnknownMailbox } from './unknown-mailbox.ts';

const MAIL_CHARACTERS = 20_000;

/** Makes one attempt, and gives null if it was taken. */
export type Sender = (
  /** A mail needs none. */
  channel: ChannelRow | null,
  delivery: { uuid: string; recipient: string | null },
  message: Message,
) => Promise<Failure | null>;

interface CourierParts {
  mailer: Mailer;
  unseal: Unseal;
  admits: AddressGuard;
  stopping: AbortSignal;
}

export function createSender({ mailer, unseal, admits, stopping }: CourierParts): Sender {
  async function mail(id: string, address: string, message: Message): Promise<Failure | null> {
    if (!mailer.isSet) return { problem: PROBLEMS.noMailServer };
    try {
      const text = `${message.title}\n\n${textOf(message, MAIL_CHARACTERS)}\n`;
      await mailer.post(address, message.language, { id, subject: message.title, text });
      return null;
    } catch (error) {
      return { problem: mailRefused(shortLine(reasonOf(error), 200)), isFinal: isUnknownMailbox(error) };
    }
  }

  return async (channel, { uuid, recipient }, message) => {
    if (recipient !== null || !channel) return mail(uuid, recipient ?? '', message);
    const secrets = secretsOf(channel, unseal);
    if (!secrets.url) return { problem: PROBLEMS.lostKey };
    return callUrl(webhookCall(settingsOf(channel), secrets, message, uuid, Date.now()), admits, stopping);
  };
}
