import type { Language } from '@thrum/domain';
import { createTransport } from 'nodemailer';
import { ifInTime } from '../http/answer-in-time.ts';
import type { Log } from '../log.ts';
import { reasonOf } from '../startup-error.ts';
import { writeLetter, type Letter } from './letters.ts';

/**
 * The first two bound the time until the server greets. After that it has ten minutes for each answer, as RFC 5321
 * asks: a server that is cut off while it checks a mail delivers it all the same, and would get it again.
 */
const TIMEOUTS_MS = { connectionTimeout: 30_000, greetingTimeout: 30_000, socketTimeout: 600_000 };

export interface Mail {
  subject: string;
  text: string;
  /** Begins its Message-ID, by which a mailbox knows a mail that was sent twice. */
  id?: string;
}

export interface Mailer {
  isSet: boolean;
  /** Whether the mail server took it while a person could wait. It never fails: the reason goes to the log. */
  send(address: string, language: Language, letter: Letter): Promise<boolean>;
  /** Fails with the mail server's reason, which may take minutes. */
  post(address: string, language: Language, mail: Mail): Promise<void>;
}

export function createMailer(
  { smtpUrl, mailFrom }: { smtpUrl: string | undefined; mailFrom: string },
  log: Log,
): Mailer {
  if (!smtpUrl)
    return {
      isSet: false,
      send: () => Promise.resolve(false),
      post: () => Promise.reject(new Error('No mail server is set')),
    };

  const url = new URL(smtpUrl);
  for (const [name, timeoutMs] of Object.entries(TIMEOUTS_MS))
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(timeoutMs));
  const transport = createTransport(url.href);
  const domain = /@([^@>]+)>?$/.exec(mailFrom)?.[1] ?? 'localhost';

  async function post(address: string, language: Language, { id, ...mail }: Mail): Promise<void> {
    await transport.sendMail({
      ...mail,
      messageId: id && `<${id}@${domain}>`,
      from: mailFrom,
      to: { name: '', address },
      headers: { 'Content-Language': language, 'Auto-Submitted': 'auto-generated' },
    });
  }

  async function send(address: string, language: Language, letter: Letter): Promise<boolean> {
    try {
      await post(address, language, writeLetter(letter, language));
      return true;
    } catch (error) {
      log.warn({ kind: letter.kind, reason: reasonOf(error) }, 'Could not send a mail; check THRUM_SMTP_URL');
      return false;
    }
  }

  return { isSet: true, post, send: (...args) => ifInTime(send(...args), false) };
}
