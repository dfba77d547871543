// An apostrophe keeps a spreadsheet from reading text as anything else. Reading takes off exactly those that
// writing puts on, so text that has apostrophes of its own comes back whole.
import type { Cell } from './cells.ts';

const FAILURE = String.raw`#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$`;
/** Leading zeros, long runs of digits, exponents and dates: a spreadsheet would not save them as they were. */
const RESPELLED = String.raw`(?:0\d+|\d{12,}|\d+[eE]\d+|\d*\.\d*0|\d{1,4}(?:[-/:]\d{1,4}){1,2})$`;
const FORMULA = String.raw`'*[ "]*[=+\-@＝＋－＠]`;

/** A spreadsheet that splits on other marks than the comma starts a cell after each of these. */
const CELL_START = String.raw`(?<=^|[;\t\r\n])`;
const atRisk = (mark: string): RegExp =>
  new RegExp(`${CELL_START}${mark}(?=${FORMULA})|^${mark}(?='*(?:${FAILURE}|${RESPELLED}))`, 'g');

const [UNGUARDED, GUARDED] = [atRisk(''), atRisk("'")];
const IS_FAILURE = new RegExp(`^${FAILURE}`);

export const guard = (text: string): string => text.replace(UNGUARDED, "'");

export function readGuarded(text: string): Cell {
  return IS_FAILURE.test(text) ? { failure: text } : text.replace(GUARDED, '');
}
