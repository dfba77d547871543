// Finds a file's headings, and what each of its columns is for, from the rows at its top.
import type { ColumnRole } from '@thrum/protocol';
import {
  isBlank,
  looseKey,
  plainSpaces,
  shownAs,
  tooLarge,
  unreadable,
  type Cell,
} from '../platform/spreadsheets/cells.ts';
import { linePieces, rowPieces, type Line } from '../platform/spreadsheets/csv-pieces.ts';
import { encodingOf } from '../platform/spreadsheets/decode-text.ts';
import { formatOf } from '../platform/spreadsheets/read-table.ts';
import { isTimeOfDay, readTime } from '../platform/spreadsheets/read-time.ts';
import {
  countReadings,
  headingsOf,
  holdsNothing,
  looksNumeric,
  ROW_COUNTER,
  seriesDelimiterOf,
  TIME_HEADING,
} from '../platform/spreadsheets/series-layout.ts';
import { noReadings } from '../platform/spreadsheets/series-refusals.ts';
import { namesParameter } from './read-label.ts';
import { CANNOT } from './reasons.ts';

export interface Column {
  index: number;
  heading: string;
  /** From a row of units below the headings. */
  unit: string;
  example: string;
  role: ColumnRole;
}

export interface PastFile {
  encoding: string;
  delimiter: string;
  columns: Column[];
  /** The last line of titles and headings. */
  headingsEnd: number;
  /** The first rows of readings. */
  top: Line[];
  pieces: () => Iterable<Line[]>;
}

export const MAX_SERIES = 2000;
const TOP_ROWS = 300;
const TOP_PIECES = 32;

const named = (things: string): RegExp =>
  new RegExp(`^(?:id|kode|nama)?(?:${things})(?:id|no|nr|number|code|name|名|番号|コード)?$`);
const SENSOR = named('sensor|センサー?');
const MACHINE = named('device|machine|asset|equipment|node|point|measuringpoint|mesin|perangkat|設備|機器');
const PARAMETER = named('parameter|param|metric|variable|field|quantity|dataindex|besaran|パラメータ|項目');
/** Each may hold a sensor, a parameter or both. */
const TAG = named('tag|channel|name|id|type|measurement|series|key|タグ');
const UNIT = /(?:units?|uom|satuan|単位)\d*$/;
const VALUE = /^(?:value|val|reading|nilai|値|測定値)/;
const CLOCK_HEADING = /^(?:time|jam|waktu|(?:uhr)?zeit|時刻|時間)$/;

export const textIn = (cell: Cell | undefined): string => plainSpaces(shownAs(cell));

function topOf<Item>(pieces: Iterable<Item[]>): Item[] {
  let [items, count] = [[] as Item[], 0];
  for (const piece of pieces) {
    items = items.concat(piece);
    if (items.length >= TOP_ROWS || ++count === TOP_PIECES) break;
  }
  return items.slice(0, TOP_ROWS);
}

/** The headings and perhaps their units. Bad rows may lie between them and the first good one. */
function findHeadings(above: Line[], times: number[]): { texts: string[][]; end: number } {
  const hasNumber = ({ cells }: Line): boolean => cells.some(looksNumeric);
  const timed = above.findLastIndex(
    ({ cells }) => cells.length > 1 && times.some((at) => TIME_HEADING.test(looseKey(textIn(cells[at])))),
  );
  const at =
    timed >= 0 ? timed : above.findLastIndex(({ cells }) => !/^\d+\D/.test(textIn(cells[times[0] ?? 0])));
  const next = above[at + 1];
  const withUnits = next && !hasNumber(next) ? headingsOf(above.slice(0, at + 2)) : [];
  if (next && withUnits.length > 1) return { texts: withUnits, end: next.number };
  return { texts: headingsOf(above.slice(0, at + 1)), end: above[at]?.number ?? 0 };
}

/** Gives the roles that say when a row was read. */
function placeTime(columns: Column[], times: number[], rows: Line[], sample: Cell[]): void {
  const isNamed = (at: number): boolean => TIME_HEADING.test(looseKey(columns[at]?.heading ?? ''));
  const written = times.filter((at) => !looksNumeric(sample[at]));
  // A number is a time only under such a heading, or in the first column.
  const at = written[0] ?? times.find(isNamed) ?? times.find((index) => index === 0);
  const time = columns[at ?? -1];
  if (!time) throw noReadings();
  time.role = 'time';
  const clock = columns.find(
    ({ index, heading }) =>
      index !== at &&
      (isTimeOfDay(sample[index]) || CLOCK_HEADING.test(looseKey(heading))) &&
      !isBlank(sample[index]) &&
      readTime(sample[time.index], sample[index]),
  );
  if (clock) clock.role = 'time_of_day';

  const others = times.filter((index) => index !== at && (written.includes(index) || isNamed(index)));
  // Some historians give each series a time column of its own, and the first does not speak for those.
  const ownTime = others.find(
    (other) =>
      sample.some(
        (cell, index) => index > time.index && index < other && looksNumeric(cell) && !others.includes(index),
      ) && rows.some(({ cells }) => textIn(cells[other]) !== textIn(cells[time.index])),
  );
  for (const column of columns)
    if (column.role === 'value' && (others.includes(column.index) || column.index > (ownTime ?? Infinity)))
      column.role = 'skip';
}

/** Sorts the rest into numbers, and the text that says whose and what those are. */
function placeLabels(columns: Column[], rows: Line[]): void {
  const keyOf = ({ heading }: Column): string => looseKey(heading);
  const cellsOf = ({ index }: Column): Cell[] =>
    rows.map(({ cells }) => cells[index] ?? null).filter((cell) => !holdsNothing(cell));
  const mostly = (column: Column, test: (cell: Cell) => boolean): boolean =>
    cellsOf(column).filter(test).length * 2 >= cellsOf(column).length;

  const open = columns.filter(({ role }) => role === 'value');
  const isUnit = (column: Column): boolean => UNIT.test(keyOf(column)) && !cellsOf(column).some(looksNumeric);
  const isLabel = (column: Column): boolean =>
    !mostly(column, looksNumeric) ||
    ([SENSOR, MACHINE, PARAMETER, TAG].some((name) => name.test(keyOf(column))) &&
      !ROW_COUNTER.test(keyOf(column)) &&
      cellsOf(column).every((cell) => /^\d+$/.test(textIn(cell))));
  const labels = open.filter(
    (column) => isUnit(column) || (isLabel(column) && !namesParameter(column.heading)),
  );
  const isFiller = (column: Column): boolean =>
    ROW_COUNTER.test(keyOf(column)) ||
    (column.heading === '' && (cellsOf(column).length === 0 || (column.index === 0 && !isLabel(column))));
  for (const column of open) if (labels.includes(column) || isFiller(column)) column.role = 'skip';
  const values = open.filter(({ role }) => role === 'value');

  const free = (name: RegExp): Column | undefined =>
    labels.find((column) => column.role === 'skip' && name.test(keyOf(column)) && cellsOf(column).length > 0);
  const give = (role: ColumnRole, column: Column | undefined): void => {
    if (column) column.role = role;
  };
  const value =
    values.find((column) => VALUE.test(keyOf(column))) ?? (values.length === 1 ? values[0] : undefined);
  if (value && !namesParameter(value.heading)) {
    const byContent = labels.find(
      (column) =>
        !isUnit(column) &&
        cellsOf(column).length > 0 &&
        mostly(column, (cell) => namesParameter(textIn(cell))),
    );
    const parameter = free(PARAMETER) ?? byContent ?? free(TAG);
    give('parameter', parameter);
    if (parameter) for (const other of values) if (other !== value) other.role = 'skip';
  }
  for (const column of open) if (isUnit(column)) give('unit', column);
  give('sensor', free(SENSOR) ?? free(MACHINE) ?? free(TAG) ?? free(/^$/));
}

/** Throws a refusal that names the cause if the file as a whole cannot be read. */
export function openFile(bytes: Buffer): PastFile {
  if (formatOf(bytes) !== 'csv') throw unreadable(CANNOT.workbook);
  const encoding = encodingOf(bytes);
  const delimiter = seriesDelimiterOf(topOf(linePieces(bytes, encoding)).join('\n'));
  const pieces = (): Iterable<Line[]> => rowPieces(bytes, encoding, delimiter);

  const filled = topOf(pieces()).filter(({ cells, isBroken }) => !isBroken && !cells.every(isBlank));
  if (filled.some(({ cells }) => cells.length > MAX_SERIES)) throw tooLarge(CANNOT.tooMany(MAX_SERIES));
  const likely = filled.filter(({ cells }) => cells[0] !== 'TOA5' && countReadings(cells) > 0);
  // Not the first or last, which may be a title or a total.
  const sample = likely[likely.length >> 1]?.cells;
  if (!sample) throw noReadings();
  const times = sample.flatMap((cell, at) => (readTime(cell) ? at : []));
  const surest = times.find((at) => !looksNumeric(sample[at])) ?? times[0] ?? 0;
  const start = likely.find(({ cells }) => readTime(cells[surest]))?.number ?? 0;
  const above = filled.filter(({ number }) => number < start);
  const { texts, end } =
    above[0]?.cells[0] === 'TOA5'
      ? { texts: headingsOf(above), end: above[3]?.number ?? start - 1 }
      : findHeadings(above, times);

  const [headings = [], units = []] = texts;
  const top = filled.filter(({ number }) => number > end);
  const rows = top.filter(({ cells }) => readTime(cells[surest]));
  const columns = Array.from({ length: headings.length || sample.length }, (_, index): Column => ({
    index,
    heading: headings[index] ?? '',
    unit: units[index] ?? '',
    example: textIn(rows.find(({ cells }) => !isBlank(cells[index]))?.cells[index]),
    role: 'value',
  }));
  placeTime(columns, times, rows, sample);
  placeLabels(columns, rows);
  return { encoding, delimiter, columns, headingsEnd: end, top, pieces };
}
