import { errorMessage, type Mailer, type Unseal } from '../platform/index.ts';
import type { AddressGuard } from './address-guard.ts';
import { callUrl } from './call-url.ts';
import { secretsOf, settingsOf, type ChannelRow } from './channels.ts';
import { isUnknownMailbox, mailRefused, PROBLEMS, type Failure } from './failures.ts';
import { webhookCall } from './formats.ts';
import { shortLine, textOf, type Message } from './message.ts';

const MAIL_CHARACTERS = 20_000;

export interface NotifySettings {
  publicUrl: string;
  dataDir: string;
  smtpUrl?: string | undefined;
  webhookNetworks: readonly string[];
}

/** A sender makes one attempt to deliver a message, and returns null if the receiver accepted it. */
export type NotificationSender = (
  /** A mail can be sent without a channel. */
  channel: ChannelRow | null,
  delivery: { uuid: string; recipient: string | null },
  message: Message,
) => Promise<Failure | null>;

interface SenderDependencies {
  mailer: Mailer;
  unseal: Unseal;
  admits: AddressGuard;
  stopping: AbortSignal;
}

export function createSender({ mailer, unseal, admits, stopping }: SenderDependencies): NotificationSender {
  async function mail(id: string, address: string, message: Message): Promise<Failure | null> {
    if (!mailer.isSet) return { problem: PROBLEMS.noMailServer };
    try {
      const text = `${message.title}\n\n${textOf(message, MAIL_CHARACTERS)}\n`;
      await mailer.send(address, message.language, { id, subject: message.title, text });
      return null;
    } catch (error) {
      return { problem: mailRefused(shortLine(errorMessage(error), 200)), isFinal: isUnknownMailbox(error) };
    }
  }

  return async (channel, { uuid, recipient }, message) => {
    if (recipient !== null || !channel) return mail(uuid, recipient ?? '', message);
    const secrets = secretsOf(channel, unseal);
    if (!secrets.url) return { problem: PROBLEMS.lostKey };
    return callUrl(webhookCall(settingsOf(channel), secrets, message, uuid, Date.now()), admits, stopping);
  };
}
