import { DAY_MS, HOUR_MS, msg, unixToMs, type Translatable } from '@thrum/domain';
import { DateTime } from 'luxon';
import { findAbbreviationOffset, readTime, type DateOrder, type WrittenTime } from '../platform/index.ts';
import { parseDecimal } from './decode-number.ts';

/** A date alone is not the time of a reading. */
const HAS_CLOCK = /\d[:時]\d\d|\d[T_ -]\d{4}|^\d{14}$/;
const COMPACT = /^20\d\d(0[1-9]|1[0-2])[0-3]\d[0-2]\d[0-5]\d[0-5]\d$/;
/** `Date.parse` reads this common form fastest. It would also accept 31 February, so the pattern admits real days only. */
const COMMON_ISO =
  /^2\d{3}-((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)T([01]\d|2[0-3])(:[0-5]\d){2}(\.\d{1,9})?(Z|[+-](0\d|1[0-3]):[0-5]\d)$/;
const DOT_NET = /^\/DATE\((\d+)([+-]\d{4})?\)\/$/;
const C_TIME = /^[A-Z]{3} ([A-Z]{3}) +(\d\d?) ([\d:.]+)( [A-Z]{3,5}| [+-]\d{4})? (\d{4})$/;
/** Go, Java and JavaScript write the zone's name after its offset. */
const NAME_AFTER_OFFSET = /(Z|[+-]\d\d:?\d\d)( [A-Z]{3,5}| ?\(.*\)|\[.*\])$/;
/** C, Go and .NET write these dates for a clock that was never set. */
const UNSET = /^(000[01]-0[01]-0[01]|\d{4}-00-00|00[/.-]00[/.-](\d\d)?00)[T ]/;
/** A PLC writes a time as a literal such as DT#2026-03-04-12:06:07. */
const PLC_PREFIX = /^(L?DTL?|DATE_AND_TIME)#/;
const SHORT_DATE = /^\d\d[/-]\d\d[/-]\d\d(?!\d)/;
const ISO_WEEK_OR_ORDINAL = /^[\dW-]{8,10}T\d/;
const MAX_OFFSET_MS = 14 * HOUR_MS;
const MAX_LENGTH = 100;

/** These settings apply where a time does not give its zone or show its date order. */
interface TimeDefaults {
  timeZone: string;
  dateOrder?: DateOrder | undefined;
}

const removePlcPrefix = (text: string): string =>
  text.replace(PLC_PREFIX, '').replace(/^(\S{8,10}) (?=\d\d:)/, '$1T');

/** Rewrites the forms that programming languages print into those that the parser for files reads. */
function parseWritten(text: string): WrittenTime | null {
  if (!HAS_CLOCK.test(text)) return null;
  return readTime(
    text
      .replace(/(?<=[+-]00:?00)Z$/, '')
      .replace(C_TIME, '$1 $2 $5 $3$4')
      .replace(NAME_AFTER_OFFSET, '$1')
      .replace(/(:\d\d[.,]\d{3})\d+/, '$1'),
  );
}

/** When the clocks go back, a local time occurs twice. The occurrence nearer to the arrival is taken. */
function localToUnix(clock: number, timeZone: string, arrival: number): number {
  const local = DateTime.fromMillis(clock, { zone: 'utc' }).setZone(timeZone, { keepLocalTime: true });
  const times = local.isValid ? local.getPossibleOffsets().map((time) => time.toMillis()) : [];
  return times.sort((a, b) => Math.abs(a - arrival) - Math.abs(b - arrival))[0] ?? NaN;
}

/** Modems write 26/03/04 with the year first. Such a date is ambiguous if that order is nearer to the arrival. */
function mayBeYearFirst(text: string, clock: number, arrival: number): boolean {
  const other = SHORT_DATE.test(text) ? readTime(`20${text.slice(0, 8)}`)?.clock.dmy : undefined;
  return other !== undefined && Math.abs(other - arrival) < Math.abs(clock - arrival) - DAY_MS;
}

function decodeDateText(text: string, { timeZone, dateOrder }: TimeDefaults, arrival: number): number {
  if (UNSET.test(text)) return 0;
  const written = parseWritten(text);
  if (!written)
    return ISO_WEEK_OR_ORDINAL.test(text) ? DateTime.fromISO(text, { zone: timeZone }).toMillis() : NaN;
  const clocks = dateOrder ? [written.clock[dateOrder]] : Object.values(written.clock);
  const [clock = NaN, another] = new Set(clocks.filter(Number.isFinite));
  if (another !== undefined || Number.isNaN(clock)) return NaN;
  if (!dateOrder && mayBeYearFirst(text, clock, arrival)) return NaN;
  const { offsetMs, zoneName } = written;
  if (zoneName) return clock - findAbbreviationOffset(zoneName, timeZone, clock);
  if (offsetMs === null) return localToUnix(clock, timeZone, arrival);
  return Math.abs(offsetMs) > MAX_OFFSET_MS ? NaN : clock - offsetMs;
}

/** Returns Unix milliseconds, or NaN if the time cannot be read or could be read in two ways. */
export function decodeTime(raw: unknown, defaults: TimeDefaults, arrival: number): number {
  // Fourteen digits that begin with 20 are a compact date. As Unix time they would be in the year 2600.
  if (typeof raw === 'number' && (raw < 2e13 || !COMPACT.test(String(raw))))
    return Number.isFinite(raw) ? unixToMs(raw) : NaN;
  if (typeof raw !== 'string' && typeof raw !== 'number') return NaN;
  if (typeof raw === 'string' && raw[10] === 'T' && COMMON_ISO.test(raw)) return Date.parse(raw);

  const text = String(raw).trim().toUpperCase();
  if (text.length > MAX_LENGTH) return NaN;
  const unix = COMPACT.test(text) ? NaN : parseDecimal(DOT_NET.exec(text)?.[1] ?? text.replace(',', '.'));
  return Number.isFinite(unix) ? unixToMs(unix) : decodeDateText(removePlcPrefix(text), defaults, arrival);
}

/** Explains why `decodeTime` refused a time, if the cause is a zone's abbreviation that `timeZone` does not settle. */
export function findZoneProblem(raw: unknown, timeZone: string): Translatable | null {
  if (typeof raw !== 'string' || raw.length > MAX_LENGTH) return null;
  const written = parseWritten(removePlcPrefix(raw.trim().toUpperCase()));
  if (!written?.zoneName) return null;
  const { clock, zoneName: name } = written;
  return Number.isNaN(findAbbreviationOffset(name, timeZone, clock.dmy || clock.mdy))
    ? msg('server-rejections:value.unknownZoneName', { name, zone: timeZone })
    : null;
}
