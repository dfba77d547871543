import { msg, type Translatable } from '@thrum/domain';
import type { Cell } from './cells.ts';

/** One mark before three digits: a thousand in one country, a fraction in the next. */
export const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i;

/** NFKC makes full-width digits and no-break spaces plain. */
const plain = (text: string): string => text.normalize('NFKC').replace('−', '-').trim();

/** The decimal mark that this number shows, if it can be read with only one. */
export function markShownBy(given: string): 'point' | 'comma' | undefined {
  const text = plain(given);
  const [point, comma] = [WITH_POINT.test(text), WITH_COMMA.test(text)];
  return point === comma ? undefined : point ? 'point' : 'comma';
}

/** Whether a file shows that 1.234 is a fraction: it has no decimal comma, and has decimal points or is split by commas. */
export function usesDecimalPoint(numberCells: Cell[], delimiter: string | null): boolean {
  const marks = new Set(numberCells.filter((cell) => typeof cell === 'string').map(markShownBy));
  return !marks.has('comma') && (delimiter === ',' || marks.has('point'));
}

/** The number that this text spells, with or without its unit, or why it spells none for certain. */
export function readNumber(given: string, decimalPoint: boolean, unit = ''): number | Translatable {
  const whole = plain(given);
  const text =
    unit && whole.toLowerCase().endsWith(unit.toLowerCase()) ? whole.slice(0, -unit.length).trim() : whole;
  const mark = AMBIGUOUS.exec(text)?.[1];
  if (mark === ',' || (mark && !decimalPoint)) {
    const [large, small] = [text.replace(mark, ''), `${text}0`];
    return msg('server-imports:cell.ambiguousNumber', { text, whole: large, fraction: small });
  }
  if (WITH_POINT.test(text)) return Number(text.replace(/[, '’]/g, ''));
  if (WITH_COMMA.test(text)) return Number(text.replace(/[. '’]/g, '').replace(',', '.'));
  return msg('validation:field.notANumber');
}
