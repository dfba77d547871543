// The order of a file's dates and its decimal mark. Each reader goes by the one it is given, and notes what
// the file itself shows.
import { isWrongClock, type Translatable } from '@thrum/domain';
import { PAST_DATE_ORDERS, type DecimalMark, type PastDateOrder } from '@thrum/protocol';
import type { Zone } from 'luxon';
import { AMBIGUOUS, markShownBy, readNumber } from '../platform/spreadsheets/read-number.ts';
import { readTime, zoneMoments } from '../platform/spreadsheets/read-time.ts';
import { REFUSED } from './reasons.ts';

/** 26/01/31 is day first in Jakarta and year first in Tokyo. */
const SHORT_DATE = /^\d\d([-/])\d\d?\1\d\d(?!\d)/;
export const PLAIN_NUMBER = /^-?\d+(?:([.,])\d+)?$/;

/** Null stands for a cell that cannot be read until a question is answered. */
type Read = number | Translatable | null;

export class DateReader {
  /** The first date whose order matters. */
  example: string | null = null;
  readonly #possible = new Set<PastDateOrder>(PAST_DATE_ORDERS);
  readonly #momentsOf: (clock: number) => number[];

  constructor(
    private readonly order: PastDateOrder | null,
    zone: Zone,
    private readonly now: number,
  ) {
    this.#momentsOf = zoneMoments(zone);
  }

  /** The one order in which every date so far exists. */
  get shown(): PastDateOrder | null {
    const [only = null, rival] = this.#possible;
    return rival ? null : only;
  }

  read(date: string, timeOfDay?: string): Read {
    // Without its time of day, a date would pass for midnight.
    if (timeOfDay === '') return REFUSED.notATime;
    const written = readTime(date, timeOfDay);
    const yearFirst = SHORT_DATE.test(date) ? readTime(`20${date}`, timeOfDay) : null;
    const either = written ?? yearFirst;
    if (!either) return REFUSED.notATime;

    let clock = either.clock.dmy;
    if (yearFirst ?? either.clock.dmy !== either.clock.mdy) {
      const clocks = { dmy: NaN, mdy: NaN, ...written?.clock, ymd: yearFirst?.clock.dmy ?? NaN };
      this.example ??= date;
      for (const order of this.#possible) if (Number.isNaN(clocks[order])) this.#possible.delete(order);
      if (!this.order) return null;
      clock = clocks[this.order];
      if (Number.isNaN(clock)) return REFUSED.otherOrder;
    }
    if (!Number.isFinite(new Date(clock).getTime())) return REFUSED.notATime;
    const [time, other] = either.offsetMs === null ? this.#momentsOf(clock) : [clock - either.offsetMs];
    if (time === undefined) return REFUSED.skippedHour;
    if (other !== undefined) return REFUSED.repeatedHour;
    return time > this.now || isWrongClock(time, this.now) ? REFUSED.wrongClock : time;
  }
}

export class NumberReader {
  /** The first number whose mark matters. */
  example: string | null = null;
  readonly #seen = { point: false, comma: false };

  constructor(
    private readonly mark: DecimalMark | null,
    private readonly delimiter: string,
  ) {}

  /** The one mark that the numbers so far have shown. */
  get shown(): DecimalMark | null {
    const { point, comma } = this.#seen;
    if (comma) return point ? null : 'comma';
    return point || this.delimiter === ',' ? 'point' : null;
  }

  /** The cell may repeat its series' unit, and no other. */
  read(cell: string, unit: string | null): Read {
    const plain = PLAIN_NUMBER.exec(cell);
    const text = plain ? cell : withoutUnit(cell, unit);
    const doubtful = AMBIGUOUS.exec(text)?.[1];
    if (doubtful) {
      this.example ??= text;
      if (!this.mark) return null;
      // The other mark may part thousands, or come from a file that was joined to this one.
      return markOf(doubtful) === this.mark ? Number(text.replace(',', '.')) : readNumber(text, false);
    }
    const mark = plain ? plain[1] && markOf(plain[1]) : markShownBy(text);
    if (mark) this.#seen[mark] = true;
    return plain ? Number(text.replace(',', '.')) : readNumber(text, false);
  }
}

const markOf = (character: string): DecimalMark => (character === '.' ? 'point' : 'comma');

function withoutUnit(cell: string, unit: string | null): string {
  const text = cell.normalize('NFKC').replace('−', '-');
  return unit && text.endsWith(unit) ? text.slice(0, -unit.length).trim() : text;
}
