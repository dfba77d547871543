import type { Language } from '@thrum/domain';
import { createTransport } from 'nodemailer';
import type { Log } from '../platform/log.ts';
import { reasonOf } from '../platform/startup-error.ts';
import { writeLetter, type Letter } from './letters.ts';

/** Someone is waiting for the answer, and nodemailer by itself would wait for minutes. */
const PATIENCE_MS = 8000;
const TIMEOUTS = ['dnsTimeout', 'connectionTimeout', 'greetingTimeout', 'socketTimeout'];

export interface Mailer {
  isSet: boolean;
  /** Whether the mail server took it. It never fails: the reason goes to the log. */
  send(address: string, language: Language, letter: Letter): Promise<boolean>;
}

export function createMailer(
  { smtpUrl, mailFrom }: { smtpUrl: string | undefined; mailFrom: string },
  log: Log,
): Mailer {
  if (!smtpUrl) return { isSet: false, send: () => Promise.resolve(false) };

  const url = new URL(smtpUrl);
  for (const name of TIMEOUTS)
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(PATIENCE_MS));
  const transport = createTransport(url.href);
  return {
    isSet: true,
    async send(address, language, letter) {
      try {
        await transport.sendMail({
          ...writeLetter(letter, language),
          from: mailFrom,
          to: { name: '', address },
          headers: { 'Content-Language': language, 'Auto-Submitted': 'auto-generated' },
        });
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
