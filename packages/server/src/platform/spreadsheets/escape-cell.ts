// A leading apostrophe makes a spreadsheet treat a cell as text. Reading removes exactly the apostrophes that
// writing adds, so text with apostrophes of its own comes back unchanged.
import type { Cell } from './cells.ts';

const FAILURE = String.raw`#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$`;
/** A spreadsheet would reformat leading zeros, long runs of digits, exponents and dates. */
const REFORMATTED = String.raw`(?:0\d+|\d{12,}|\d+[eE]\d+|\d*\.\d*0|\d{1,4}(?:[-/:]\d{1,4}){1,2})$`;
const FORMULA = String.raw`'*[ "]*[=+\-@＝＋－＠]`;

/** A spreadsheet that splits on another delimiter than the comma starts a cell after each of these characters. */
const CELL_START = String.raw`(?<=^|[;\t\r\n])`;
const beforeUnsafeText = (prefix: string): RegExp =>
  new RegExp(`${CELL_START}${prefix}(?=${FORMULA})|^${prefix}(?='*(?:${FAILURE}|${REFORMATTED}))`, 'g');

const [UNESCAPED, ESCAPED] = [beforeUnsafeText(''), beforeUnsafeText("'")];
const IS_FAILURE = new RegExp(`^${FAILURE}`);

export const escapeCell = (text: string): string => text.replace(UNESCAPED, "'");

export function unescapeCell(text: string): Cell {
  return IS_FAILURE.test(text) ? { failure: text } : text.replace(ESCAPED, '');
}
