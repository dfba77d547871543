import type { Words } from '@thrum/domain';
import type { Mailer } from '../mail/mailer.ts';
import type { Unseal } from '../platform/secret-box.ts';
import { reasonOf } from '../platform/startup-error.ts';
import type { AddressGuard } from './address-guard.ts';
import { callUrl } from './call-url.ts';
import { secretsOf, settingsOf, type ChannelRow } from './channels.ts';
import { webhookCall } from './formats.ts';
import { shortLine, textOf, type Message } from './message.ts';
import { mailRefused, PROBLEMS } from './problems.ts';

const MAIL_CHARACTERS = 20_000;

export interface Failure {
  problem: Words;
  /** Trying again cannot help. */
  isFinal?: boolean;
}

/** Makes one attempt, and gives null if it was taken. */
export type Courier = (
  channel: ChannelRow,
  delivery: { uuid: string; recipient: string | null },
  message: Message,
) => Promise<Failure | null>;

interface CourierParts {
  mailer: Mailer;
  unseal: Unseal;
  admits: AddressGuard;
  stopping: AbortSignal;
}

/** Any other refusal, such as of Thrum's password, may yet be mended. */
function isUnknownMailbox(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}

export function createCourier({ mailer, unseal, admits, stopping }: CourierParts): Courier {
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
    if (recipient !== null) return mail(uuid, recipient, message);
    const secrets = secretsOf(channel, unseal);
    if (!secrets.url) return { problem: PROBLEMS.lostKey };
    const problem = await callUrl(
      webhookCall(settingsOf(channel), secrets, message, uuid, Date.now()),
      admits,
      stopping,
    );
    return problem && { problem };
  };
}
