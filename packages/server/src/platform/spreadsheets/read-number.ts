import { msg, type Translatable } from '@thrum/domain';
import type { Cell } from './cells.ts';

/** One mark before three digits means thousands in one country, and a fraction in the next. */
export const AMBIGUOUS_NUMBER = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const WITH_POINT = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i;

/** NFKC turns full-width digits and no-break spaces into ASCII. */
export const normalizeNumber = (text: string): string => text.normalize('NFKC').replace('−', '-').trim();

/** Returns the decimal mark if the number is valid with only one of the two. */
export function detectDecimalMark(given: string): 'point' | 'comma' | undefined {
  const text = normalizeNumber(given);
  const [point, comma] = [WITH_POINT.test(text), WITH_COMMA.test(text)];
  return point === comma ? undefined : point ? 'point' : 'comma';
}

/** In a file with no decimal comma, 1.234 is a fraction if other numbers have decimal points or commas split the cells. */
export function usesDecimalPoint(numberCells: Cell[], delimiter: string | null): boolean {
  const marks = new Set(numberCells.filter((cell) => typeof cell === 'string').map(detectDecimalMark));
  return !marks.has('comma') && (delimiter === ',' || marks.has('point'));
}

/** Returns the number, which `unit` may follow, or the reason why the text cannot be read for certain. */
export function readNumber(given: string, decimalPoint: boolean, unit = ''): number | Translatable {
  const whole = normalizeNumber(given);
  const text =
    unit && whole.toLowerCase().endsWith(unit.toLowerCase()) ? whole.slice(0, -unit.length).trim() : whole;
  const mark = AMBIGUOUS_NUMBER.exec(text)?.[1];
  if (mark === ',' || (mark && !decimalPoint)) {
    const spellings = { text, whole: text.replace(mark, ''), fraction: `${text}0` };
    return msg('server-imports:cell.ambiguousNumber', spellings);
  }
  if (WITH_POINT.test(text)) return Number(text.replace(/[, '’]/g, ''));
  if (WITH_COMMA.test(text)) return Number(text.replace(/[. '’]/g, '').replace(',', '.'));
  return msg('validation:field.notANumber');
}
