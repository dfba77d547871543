import { unixToMs } from '@thrum/domain';
import { DateTime } from 'luxon';
import { readTime, type DateOrder } from '../platform/spreadsheets/read-time.ts';
import { numberInText } from './decode-number.ts';

/** A date alone is not the time of a reading. */
const HAS_CLOCK = /\d[:時]\d\d|\d[T_ -]\d{4}|^\d{14}$/;
const COMPACT = /^20\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d[0-5]\d[0-5]\d$/;
const DOT_NET = /^\/DATE\((\d+)([+-]\d{4})?\)\/$/;
const C_TIME = /^[A-Z]{3} ([A-Z]{3}) +(\d\d?) ([\d:.]+)( [A-Z]{3,4}| [+-]\d{4})? (\d{4})$/;
/** Go, Java and JavaScript repeat an offset by its name. */
const NAME_AFTER_OFFSET = /(Z|[+-]\d\d:?\d\d)( [A-Z]{3,5}| ?\(.*\)|\[.*\])$/;
const ISO_BY_WEEK_OR_DAY = /^[\dW-]{8,10}T\d/;

/** Only abbreviations that have one meaning: CST and IST have three each. */
const ZONES = new Map(
  Object.entries({ WIB: 7, WITA: 8, WIT: 9, JST: 9, KST: 9, SGT: 8, CET: 1, CEST: 2, EET: 2, EEST: 3 }),
);

/** What a time may leave unsaid. */
export interface Calendar {
  timeZone: string;
  dateOrder?: DateOrder | undefined;
}

function plainly(text: string): string {
  return text
    .replace(C_TIME, '$1 $2 $5 $3$4')
    .replace(NAME_AFTER_OFFSET, '$1')
    .replace(/ ([A-Z]{3,4})$/, (whole, name: string) =>
      ZONES.has(name) ? ` +${ZONES.get(name) ?? 0}` : whole,
    )
    .replace(/(:\d\d[.,]\d{3})\d+/, '$1');
}

/** When the clocks go back, an hour shows twice: the turn nearer to the arrival is meant. */
function inZone(clock: number, timeZone: string, arrival: number): number {
  const shown = DateTime.fromMillis(clock, { zone: 'utc' }).setZone(timeZone, { keepLocalTime: true });
  const turns = shown.isValid ? shown.getPossibleOffsets().map((turn) => turn.toMillis()) : [];
  return turns.sort((a, b) => Math.abs(a - arrival) - Math.abs(b - arrival))[0] ?? NaN;
}

function timeInWords(text: string, { timeZone, dateOrder }: Calendar, arrival: number): number {
  const written = HAS_CLOCK.test(text) ? readTime(plainly(text)) : null;
  if (!written)
    return ISO_BY_WEEK_OR_DAY.test(text) ? DateTime.fromISO(text, { zone: timeZone }).toMillis() : NaN;
  const readings = dateOrder ? [written.clock[dateOrder]] : Object.values(written.clock);
  const [clock = NaN, another] = new Set(readings.filter(Number.isFinite));
  if (another !== undefined || Number.isNaN(clock)) return NaN;
  return written.offsetMs === null ? inZone(clock, timeZone, arrival) : clock - written.offsetMs;
}

/** Unix milliseconds, or NaN if it cannot be read or could be read in two ways. */
export function decodeTime(raw: unknown, calendar: Calendar, arrival: number): number {
  // As Unix time, fourteen digits that begin with 20 would be in the year 2600.
  if (typeof raw === 'number' && (raw < 2e13 || !COMPACT.test(String(raw))))
    return Number.isFinite(raw) ? unixToMs(raw) : NaN;
  if (typeof raw !== 'string' && typeof raw !== 'number') return NaN;

  const text = String(raw).trim().toUpperCase();
  if (text.length > 100) return NaN;
  const unix = COMPACT.test(text) ? NaN : numberInText(DOT_NET.exec(text)?.[1] ?? text.replace(',', '.'));
  return Number.isFinite(unix)
    ? unixToMs(unix)
    : timeInWords(text.replace(/^(\S{8,10}) (?=\d\d:)/, '$1T'), calendar, arrival);
}
