import { DAY_MS, HOUR_MS, unixToMs } from '@thrum/domain';
import { DateTime } from 'luxon';
import { readTime, type DateOrder } from '../platform/spreadsheets/read-time.ts';
import { numberInText } from './decode-number.ts';

/** A date alone is not the time of a reading. */
const HAS_CLOCK = /\d[:時]\d\d|\d[T_ -]\d{4}|^\d{14}$/;
const COMPACT = /^20\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d[0-5]\d[0-5]\d$/;
/** The commonest spelling, which `Date.parse` reads faster. It would take 31 February too, so no such day fits. */
const USUAL_ISO =
  /^2\d{3}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{1,9})?(Z|[+-](0\d|1[0-3]):[0-5]\d)$/;
const DOT_NET = /^\/DATE\((\d+)([+-]\d{4})?\)\/$/;
const C_TIME = /^[A-Z]{3} ([A-Z]{3}) +(\d\d?) ([\d:.]+)( [A-Z]{3,4}| [+-]\d{4})? (\d{4})$/;
/** Go, Java and JavaScript repeat an offset by its name. */
const NAME_AFTER_OFFSET = /(Z|[+-]\d\d:?\d\d)( [A-Z]{3,5}| ?\(.*\)|\[.*\])$/;
/** A clock that was never set, as C, Go and .NET write it. */
const UNSET = /^(000[01]-0[01]-0[01]|\d{4}-00-00|00[/.-]00[/.-](\d\d)?00)[T ]/;
/** A PLC's literal: DT#2026-03-04-12:06:07. */
const PLC_PREFIX = /^(L?DTL?|DATE_AND_TIME)#/;
const SHORT_DATE = /^\d\d[/-]\d\d[/-]\d\d(?!\d)/;
const MAX_OFFSET_MS = 14 * HOUR_MS;
const ISO_BY_WEEK_OR_DAY = /^[\dW-]{8,10}T\d/;

/** Only abbreviations that have one meaning: CST and IST have three each. */
const ZONES = new Map(
  Object.entries({
    ...{ WIB: 7, WITA: 8, WIT: 9, JST: 9, KST: 9, SGT: 8, ICT: 7, MYT: 8, HKT: 8, AEST: 10, AEDT: 11 },
    ...{ CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3, EST: -5, EDT: -4, MDT: -6, PDT: -7 },
  }),
);

/** What a time may leave unsaid. */
export interface Calendar {
  timeZone: string;
  dateOrder?: DateOrder | undefined;
}

function plainly(text: string): string {
  return text
    .replace(/(?<=[+-]00:?00)Z$/, '')
    .replace(C_TIME, '$1 $2 $5 $3$4')
    .replace(NAME_AFTER_OFFSET, '$1')
    .replace(/ ([A-Z]{3,4})$/, (whole, name: string) => {
      const hours = ZONES.get(name);
      return hours === undefined ? whole : ` ${hours < 0 ? '' : '+'}${hours}`;
    })
    .replace(/(:\d\d[.,]\d{3})\d+/, '$1');
}

/** When the clocks go back, an hour shows twice: the turn nearer to the arrival is meant. */
function inZone(clock: number, timeZone: string, arrival: number): number {
  const shown = DateTime.fromMillis(clock, { zone: 'utc' }).setZone(timeZone, { keepLocalTime: true });
  const turns = shown.isValid ? shown.getPossibleOffsets().map((turn) => turn.toMillis()) : [];
  return turns.sort((a, b) => Math.abs(a - arrival) - Math.abs(b - arrival))[0] ?? NaN;
}

/** 26/03/04 may have its year first, as modems write it. It is doubtful if that is nearer to the arrival. */
function mayBeYearFirst(text: string, clock: number, arrival: number): boolean {
  const other = SHORT_DATE.test(text) ? readTime(`20${text.slice(0, 8)}`)?.clock.dmy : undefined;
  return other !== undefined && Math.abs(other - arrival) < Math.abs(clock - arrival) - DAY_MS;
}

function timeInWords(text: string, { timeZone, dateOrder }: Calendar, arrival: number): number {
  if (UNSET.test(text)) return 0;
  const written = HAS_CLOCK.test(text) ? readTime(plainly(text)) : null;
  if (!written)
    return ISO_BY_WEEK_OR_DAY.test(text) ? DateTime.fromISO(text, { zone: timeZone }).toMillis() : NaN;
  const readings = dateOrder ? [written.clock[dateOrder]] : Object.values(written.clock);
  const [clock = NaN, another] = new Set(readings.filter(Number.isFinite));
  if (another !== undefined || Number.isNaN(clock)) return NaN;
  if (Math.abs(written.offsetMs ?? 0) > MAX_OFFSET_MS) return NaN;
  if (!dateOrder && mayBeYearFirst(text, clock, arrival)) return NaN;
  return written.offsetMs === null ? inZone(clock, timeZone, arrival) : clock - written.offsetMs;
}

/** Unix milliseconds, or NaN if it cannot be read or could be read in two ways. */
export function decodeTime(raw: unknown, calendar: Calendar, arrival: number): number {
  // As Unix time, fourteen digits that begin with 20 would be in the year 2600.
  if (typeof raw === 'number' && (raw < 2e13 || !COMPACT.test(String(raw))))
    return Number.isFinite(raw) ? unixToMs(raw) : NaN;
  if (typeof raw !== 'string' && typeof raw !== 'number') return NaN;
  if (typeof raw === 'string' && raw[10] === 'T' && USUAL_ISO.test(raw)) return Date.parse(raw);

  const text = String(raw).trim().toUpperCase();
  if (text.length > 100) return NaN;
  const unix = COMPACT.test(text) ? NaN : numberInText(DOT_NET.exec(text)?.[1] ?? text.replace(',', '.'));
  return Number.isFinite(unix)
    ? unixToMs(unix)
    : timeInWords(text.replace(PLC_PREFIX, '').replace(/^(\S{8,10}) (?=\d\d:)/, '$1T'), calendar, arrival);
}
