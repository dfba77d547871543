// Dates and times as loggers, spreadsheets and people write them.
import { DAY_MS, floorTo, MINUTE_MS, unixToMs } from '@thrum/domain';
import { DateTime, Info, type Zone } from 'luxon';
import type { Cell } from './cells.ts';

export type DateOrder = 'dmy' | 'mdy';

export interface WrittenTime {
  /** What the clock showed, as if it were UTC, in each order of day and month. NaN where there is no such date. */
  clock: Record<DateOrder, number>;
  /** Null if no zone is written. */
  offsetMs: number | null;
}

const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})日?|(\d\d)(\d\d)(?=[t_ ]|\d{6}$))/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)(?!\d)/;
const DAY_THEN_NAME =
  /^(?:[a-z]+,? )?(\d{1,2})(?:st|nd|rd|th|\.)?[- ]([a-z]{3,9})\.?,?[- ](\d{4}|\d\d)(?!\d)/;
const NAME_THEN_DAY = /^(?:[a-z]+,? )?([a-z]{3,9})\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})/;
const CLOCK =
  /^(?:[t_.,-]? *(?:at )?(\d{1,2})[:.時-]?(\d\d)(?:[:.分-]?(\d\d)(?:[.,](\d+))?)?[分秒]? ?(?:([ap])\.?m\.?)?)? ?(z|utc|gmt)?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const TIME_OF_DAY = /^\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)?$/i;
const PLAIN_NUMBER = /^\d+(?:[.,]\d+)?$/;

const MONTHS = ['en', 'id'].map((locale) =>
  Info.months('long', { locale }).map((name) => name.toLowerCase()),
);
/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;
const LAST_SERIAL = 80_000;
const FIRST_UNIX_SECOND = 1e8;
/** Clocks change on a quarter of an hour, and asking for an offset costs more than reading or writing a row. */
export const OFFSET_HOLDS_MS = 15 * MINUTE_MS;

const either = (clock: number): WrittenTime['clock'] => ({ dmy: clock, mdy: clock });

function monthNamed(name = ''): number {
  return Math.max(...MONTHS.map((names) => names.findIndex((month) => month.startsWith(name)))) + 1;
}

function dayOf(yearText: string | undefined, month: number, day: number): number {
  const written = Number(yearText);
  const year = written < 70 ? 2000 + written : written < 100 ? 1900 + written : written;
  const time = Date.UTC(year, month - 1, day);
  return month >= 1 && month <= 12 && day >= 1 && time < Date.UTC(year, month) ? time : NaN;
}

/** The date that the text starts with, and its length. */
function dateIn(text: string): [WrittenTime['clock'], number] | null {
  let found = YEAR_FIRST.exec(text);
  if (found) {
    const day = dayOf(found[1], Number(found[2] ?? found[4]), Number(found[3] ?? found[5]));
    return [either(day), found[0].length];
  }
  if ((found = YEAR_LAST.exec(text))) {
    const [first, second] = [Number(found[1]), Number(found[3])];
    const dmy = dayOf(found[4], second, first);
    // Nobody writes the month first with points.
    return [{ dmy, mdy: found[2] === '.' ? dmy : dayOf(found[4], first, second) }, found[0].length];
  }
  if ((found = DAY_THEN_NAME.exec(text)))
    return [either(dayOf(found[3], monthNamed(found[2]), Number(found[1]))), found[0].length];
  found = NAME_THEN_DAY.exec(text);
  return found && [either(dayOf(found[3], monthNamed(found[1]), Number(found[2]))), found[0].length];
}

function timeInText(text: string): WrittenTime | null {
  const date = dateIn(text);
  const found = date && CLOCK.exec(text.slice(date[1]));
  if (!found) return null;
  const [, hours = 0, minutes = 0, seconds = 0, fraction = 0, half, utc, sign, zoneHours, zoneMinutes = 0] =
    found;
  if (Number(hours) > (half ? 12 : 24) || Number(minutes) > 59 || Number(seconds) > 60) return null;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const ms = Math.round(((hour * 60 + Number(minutes)) * 60 + Number(`${seconds}.${fraction}`)) * 1000);
  const [{ dmy, mdy }] = date;
  if (Number.isNaN(dmy) && Number.isNaN(mdy)) return null;
  const offsetMs = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -MINUTE_MS : MINUTE_MS);
  return { clock: { dmy: dmy + ms, mdy: mdy + ms }, offsetMs: sign ? offsetMs : utc ? 0 : null };
}

/** A spreadsheet's days hold a time only to within a millisecond or so. */
const fromSpreadsheet = (ms: number): WrittenTime => ({
  clock: either(Math.round(ms / 10) * 10),
  offsetMs: null,
});

function timeInNumber(number: number): WrittenTime | null {
  if (number >= FIRST_UNIX_SECOND) return { clock: either(unixToMs(number)), offsetMs: 0 };
  if (number <= SERIAL_OF_1970 || number >= LAST_SERIAL) return null;
  return fromSpreadsheet(Math.round(((number - SERIAL_OF_1970) * DAY_MS) / 1000) * 1000);
}

/** A workbook holds a time with no date as one on its first day. */
export function isTimeOfDay(cell: Cell | undefined): boolean {
  return cell instanceof Date
    ? cell.getUTCFullYear() < 1905
    : typeof cell === 'string' && TIME_OF_DAY.test(cell.trim());
}

function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'string') return cell.normalize('NFKC').trim().toLowerCase();
  if (!(cell instanceof Date) || Number.isNaN(cell.getTime())) return '';
  const iso = new Date(fromSpreadsheet(cell.getTime()).clock.dmy).toISOString();
  return isTimeOfDay(cell) ? iso.slice(11, -1) : iso.slice(0, 10);
}

/** Null unless the cell is a time. Some files keep the time of day in a cell of its own. */
export function readTime(cell: Cell | undefined, timeOfDay?: Cell): WrittenTime | null {
  if (timeOfDay !== undefined) return timeInText(`${textOf(cell)} ${textOf(timeOfDay)}`);
  if (typeof cell === 'number') return timeInNumber(cell);
  if (cell instanceof Date) return cell.getUTCFullYear() >= 1905 ? fromSpreadsheet(cell.getTime()) : null;
  const text = textOf(cell);
  return timeInText(text) ?? (PLAIN_NUMBER.test(text) ? timeInNumber(Number(text.replace(',', '.'))) : null);
}

/** Turns what a clock in this zone showed into Unix time. */
export function zoneClock(timeZone: string): (clock: number) => number {
  let [quarter, offsetMs] = [NaN, 0];
  return (clock) => {
    if (floorTo(clock, OFFSET_HOLDS_MS) !== quarter) {
      quarter = floorTo(clock, OFFSET_HOLDS_MS);
      const shown = DateTime.fromMillis(quarter, { zone: 'utc' });
      offsetMs = quarter - shown.setZone(timeZone, { keepLocalTime: true }).toMillis();
    }
    return clock - offsetMs;
  };
}

/** Gives each moment at which a clock in this zone showed a time: two as it goes back, none as it goes forward. */
export function zoneMoments(zone: Zone): (clock: number) => number[] {
  const offsets = new Map<number, number>();
  const offsetAt = (time: number, stepMs: number): number => {
    const step = floorTo(time, stepMs);
    const offsetMs = offsets.get(step) ?? zone.offset(step) * MINUTE_MS;
    offsets.set(step, offsetMs);
    return offsetMs;
  };
  return (clock) => {
    const [before, after] = [offsetAt(clock - DAY_MS, DAY_MS), offsetAt(clock + 2 * DAY_MS, DAY_MS)];
    if (before === after) return [clock - before];
    return [before, after]
      .filter((offsetMs) => offsetAt(clock - offsetMs, OFFSET_HOLDS_MS) === offsetMs)
      .map((offsetMs) => clock - offsetMs);
  };
}
