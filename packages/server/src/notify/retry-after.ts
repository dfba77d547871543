import type { IncomingHttpHeaders } from 'node:http';
import { HOUR_MS } from '@thrum/domain';
import { DateTime } from 'luxon';
import { z } from 'zod';

/** A message lives for a day, so even a mistaken answer leaves it another attempt. */
const LONGEST_WAIT_MS = 12 * HOUR_MS;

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

/** How long a receiver that refused a call asks to be left alone. It is 0 if the receiver does not say. */
export function retryAfterMs(headers: IncomingHttpHeaders, body: string): number {
  return Math.ceil(Math.min(LONGEST_WAIT_MS, Math.max(0, waitInHeaders(headers), waitInBody(body))));
}
