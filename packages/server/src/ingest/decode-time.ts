import { unixToMs } from '@thrum/domain';
import { DateTime } from 'luxon';
import { numberInText } from './decode-number.ts';

// ISO 8601 also allows a date or a time alone, which is not the time of a reading.
const DATE_AND_TIME = /^[\dW-]{8,10}T\d/;

/** Unix milliseconds, or NaN if it cannot be read. A time with no zone of its own is in `timeZone`. */
export function decodeTime(raw: unknown, timeZone: string): number {
  if (typeof raw === 'number') return unixToMs(raw);
  if (typeof raw !== 'string' || raw.length > 64) return NaN;

  const text = raw.trim().toUpperCase();
  const unix = numberInText(text);
  if (!Number.isNaN(unix)) return unixToMs(unix);
  const iso = text.replace(' ', 'T');
  return DATE_AND_TIME.test(iso) ? DateTime.fromISO(iso, { zone: timeZone }).toMillis() : NaN;
}
