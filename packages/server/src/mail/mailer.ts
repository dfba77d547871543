import type { Language } from '@thrum/domain';
import { createTransport } from 'nodemailer';
import type { Log } from '../platform/log.ts';
import { reasonOf } from '../platform/startup-error.ts';
import { writeLetter, type Letter } from './letters.ts';

/** Someone is waiting for the answer, and nodemailer by itself would wait for minutes. */
const PATIENCE_MS = 8000;
const TIMEOUTS = ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout'];

export interface Mail {
  subject: string;
  text: string;
  /** Begins its Message-ID, by which a mailbox knows a mail that was sent twice. */
  id?: string;
}

export interface Mailer {
  isSet: boolean;
  /** Whether the mail server took it. It never fails: the reason goes to the log. */
  send(address: string, language: Language, letter: Letter): Promise<boolean>;
  /** Fails with the mail server's reason. */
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
  for (const name of TIMEOUTS)
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(PATIENCE_MS));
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

  return {
    isSet: true,
    post,
    async send(address, language, letter) {
      try {
        await post(address, language, writeLetter(letter, language));
        return true;
      } catch (error) {
        log.warn(
          { kind: letter.kind, reason: reasonOf(error) },
          'Could not send a mail; check THRUM_SMTP_URL',
        );
        return false;
      }
    },
  };
}
