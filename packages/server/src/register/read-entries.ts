// These functions read a file into typed values for each row. They do not look at the plant.
import { groupBy, joinTexts, LANGUAGE_CODES, msg, type Translatable } from '@thrum/domain';
import { MAX_REGISTER_ROWS, type RegisterLevel } from '@thrum/protocol';
import {
  columnLetter,
  isBlank,
  normalizeKey,
  normalizeSpaces,
  readNumber,
  readTable,
  shareTurn,
  translate,
  unreadableFile,
  usesDecimalPoint,
  type Cell,
  type Row,
  type Table,
  type Value,
} from '../platform/index.ts';
import { GATEWAY_COLUMN, KEY_COLUMNS, recognise, type Column } from './columns.ts';
import { PROBLEMS } from './problems.ts';

export interface Problem {
  row: number;
  /** The column is absent if the whole row is at fault. */
  column?: Column | undefined;
  reason: Translatable;
}

/** An entry holds one row's filled cells, by level and field. */
export interface Entry extends Record<RegisterLevel, Map<string, Value>> {
  row: number;
  /** This is the sensor code with its surrounding spaces, which a known code may really have. */
  exactCode?: string;
}

export interface RegisterFile {
  table: Table<Column>;
  entries: Entry[];
  problems: Problem[];
}

const SHAPE = {
  recognise,
  examples: joinTexts(
    Object.values(KEY_COLUMNS).map(({ title }) => title),
    ', ',
  ),
  maxRows: MAX_REGISTER_ROWS,
};

const YES = /^(true|yes|y|1|on|x|✓|ya|benar|はい|○|〇)$/;
const NO = /^(false|no|n|0|off|tidak|salah|いいえ|×)$/;
/** People put these marks in a cell that has no number. */
const NOTHING = /^([-–—－]|n\/?a|null|none|nan)$/i;
const ROUNDED = /^\d(?:[.,]\d+)?E\+\d+$/i;
/** A spreadsheet keeps 15 digits of a number. */
const EXACT_BELOW = 1e15;

/** Returns undefined for an empty cell, and the text of the problem for one that cannot be read. */
function readCell(cell: Cell, column: Column, decimalPoint: boolean): Value | Translatable | undefined {
  if (cell === null || isBlank(cell)) return undefined;
  if (typeof cell === 'object') return cell instanceof Date ? PROBLEMS.date : PROBLEMS.failedFormula;
  // A parameter's name must stay as payloads spell it.
  const text = column.field.startsWith('parameter.') ? String(cell).trim() : normalizeSpaces(String(cell));
  if (text === '') return undefined;
  if (column.kind !== 'text' && NOTHING.test(text)) return undefined;
  if (column.kind === 'number') {
    return typeof cell === 'number' ? cell : readNumber(text, decimalPoint, column.unit);
  }
  if (column.kind === 'flag') {
    const word = text.normalize('NFKC').toLowerCase();
    return YES.test(word) || (NO.test(word) ? false : PROBLEMS.flag);
  }
  if (typeof cell === 'number' ? cell >= EXACT_BELOW : column === KEY_COLUMNS.sensor && ROUNDED.test(text))
    return PROBLEMS.lostDigits;
  if (!column.choices) return text;
  const key = normalizeKey(text);
  const choice = Object.entries(column.choices).find(([, name]) =>
    LANGUAGE_CODES.some((language) => normalizeKey(translate(name, language)) === key),
  );
  return (
    choice?.[0] ??
    msg('server-register:cell.notAChoice', { choices: joinTexts(Object.values(column.choices), ', ') })
  );
}

/** A separator inside a value that has no quotes moves the rest of its row to the right. */
function shiftedRows({ format, rows, headings }: Table<Column>): Set<Row> {
  if (format !== 'csv') return new Set();
  const lengths = [...groupBy(rows, ({ cells }) => cells.length)].sort(([, a], [, b]) => b.length - a.length);
  const usual = Math.max(headings.length, lengths[0]?.[0] ?? 0);
  return new Set(
    rows.filter(({ cells }) => cells.length > usual || !cells.slice(headings.length).every(isBlank)),
  );
}

function checkHeadings({ headings, headingRow }: Table<Column>): void {
  for (const [index, { text, column }] of headings.entries()) {
    const first = headings.findIndex((other) => other.column === column);
    if (!column || first === index) continue;
    const [one = '', other = ''] = [first, index].map((at) => columnLetter(at) + String(headingRow));
    throw unreadableFile(
      msg('server-register:file.duplicateHeading', { firstCell: one, secondCell: other, heading: text }),
    );
  }
}

export async function readEntries(bytes: Buffer): Promise<RegisterFile> {
  const table = await readTable(bytes, SHAPE);
  checkHeadings(table);
  const columns = table.headings.map(({ column }) => (column === GATEWAY_COLUMN ? undefined : column));
  const numbers = table.rows.flatMap(({ cells }) =>
    cells.filter((_, index) => columns[index]?.kind === 'number'),
  );
  const decimalPoint = usesDecimalPoint(numbers, table.delimiter);
  const shifted = shiftedRows(table);

  const file: RegisterFile = { table, entries: [], problems: [] };
  for (const line of table.rows) {
    await shareTurn();
    const { number: row, cells } = line;
    if (shifted.has(line)) {
      file.problems.push({ row, reason: PROBLEMS.extraCells });
      continue;
    }
    const entry: Entry = { row, area: new Map(), device: new Map(), actuator: new Map(), sensor: new Map() };
    for (const [index, column] of columns.entries()) {
      const cell = cells[index] ?? null;
      const value = column && readCell(cell, column, decimalPoint);
      if (!column || value === undefined) continue;
      if (typeof value === 'object') file.problems.push({ row, column, reason: value });
      else entry[column.level].set(column.field, value);
      if (column === KEY_COLUMNS.sensor && typeof cell === 'string') entry.exactCode = cell;
    }
    file.entries.push(entry);
  }
  return file;
}
