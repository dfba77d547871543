// A failure says why a message did not arrive. Its problem is stored, shown and logged, so it never holds a secret.
import type { IncomingHttpHeaders } from 'node:http';
import { HOUR_MS, joinTexts, msg, type Translatable } from '@thrum/domain';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { serializeText } from '../platform/index.ts';

export interface Failure {
  problem: Translatable;
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** The receiver has asked to be sent nothing for this long. */
  retryAfterMs?: number;
}

export const PROBLEMS = {
  privateAddress: msg('server-notifications:deliveryProblem.privateAddress'),
  noAnswer: msg('server-notifications:deliveryProblem.timeout'),
  noMailServer: msg('server-notifications:deliveryProblem.noMailServer'),
  lostKey: msg('server-notifications:deliveryProblem.secretKeyChanged'),
  expired: msg('server-notifications:deliveryProblem.expired'),
};

/** A refusal without an excerpt would end in a space. */
export const serializeProblem = (problem: Translatable): string =>
  serializeText(problem, (text) => text.trim());

export const unreachable = (code: string): Translatable =>
  msg('server-notifications:deliveryProblem.unreachable', { errorCode: code });

export const httpRefusal = (status: number, excerpt: string): Translatable =>
  status >= 300 && status < 400
    ? msg('server-notifications:deliveryProblem.redirect', { status })
    : joinTexts([msg('server-notifications:deliveryProblem.httpStatus', { status }), excerpt], ' ');

export const mailRefused = (reason: string): Translatable =>
  msg('server-notifications:deliveryProblem.mailRefused', { reason });

/** These enhanced status codes mean that a recipient does not exist, is malformed or has moved (RFC 3463, RFC 7505). */
const NO_SUCH_RECIPIENT = ['5.1.1', '5.1.3', '5.1.6', '5.1.10'];
const ENHANCED_CODE = /^\d{3}[ -]#?(\d\.\d{1,3}\.\d{1,3})\b/;
/** A bare 550 also stands for a refused relay or sender, so without an enhanced code the reply's text decides. */
const UNKNOWN_MAILBOX_TEXT =
  /\b((no such|unknown) (user|mailbox|recipient)|(user|mailbox|recipient) unknown)\b/i;

/** Only a wrong address is a final failure of a mail. Any other refusal in nodemailer's error may yet be mended. */
export function isUnknownMailbox(error: unknown): boolean {
  const { command, response = '' } = error as { command?: string; response?: string };
  if (command !== 'RCPT TO' || !response.startsWith('5')) return false;
  const code = ENHANCED_CODE.exec(response)?.[1];
  return code
    ? NO_SUCH_RECIPIENT.includes(code)
    : UNKNOWN_MAILBOX_TEXT.test(response) && !/sender/i.test(response);
}

/** A message expires after a day. The wait is capped, so that a mistaken Retry-After still leaves it another attempt. */
const MAX_WAIT_MS = 12 * HOUR_MS;

const telegramRefusal = z.object({ parameters: z.object({ retry_after: z.number() }) });

const timeOf = (httpDate = ''): number => DateTime.fromHTTP(httpDate).toMillis();

/** A date is measured from the receiver's own Date header, because its clock may differ from this server's. */
function waitInHeaders({ 'retry-after': retryAfter = '', date }: IncomingHttpHeaders): number {
  if (/^\d+(\.\d+)?$/.test(retryAfter)) return Number(retryAfter) * 1000;
  return timeOf(retryAfter) - (timeOf(date) || Date.now()) || 0;
}

function waitInBody(body: string): number {
  try {
    return telegramRefusal.parse(JSON.parse(body)).parameters.retry_after * 1000;
  } catch {
    return 0;
  }
}

/** Returns how long a receiver that refused a call asks Thrum to wait, or 0 if the receiver does not say. */
export function retryAfterMs(headers: IncomingHttpHeaders, body: string): number {
  return Math.ceil(Math.min(MAX_WAIT_MS, Math.max(0, waitInHeaders(headers), waitInBody(body))));
}
