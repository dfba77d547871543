// Finds the time column and the number columns by what they hold, since their headings can be anything.
import type { Translatable } from '@thrum/domain';
import { columnLetter, isBlank, looseKey, plainSpaces, shownAs, type Cell, type Row } from './cells.ts';
import { delimiterOf } from './read-csv.ts';
import { readNumber, usesDecimalPoint } from './read-number.ts';
import { isTimeOfDay, readTime } from './read-time.ts';
import * as refuse from './series-refusals.ts';

export interface SeriesLayout {
  /** The number of the first row of readings. */
  firstRow: number;
  /** As written above the time column, where a joined file repeats it. */
  timeHeadings: string[];
  time: number;
  timeOfDay: number | undefined;
  numbers: { index: number; name: string }[];
  /** The names of the columns that hold text. */
  texts: string[];
  /** Those of them that say which series a row belongs to. */
  labels: { index: number; name: string }[];
  /** How many cells a row may fill. */
  width: number;
  /** NaN where there is no reading, or why the cell is no number. */
  valueOf: (cell: Cell | undefined) => number | Translatable;
}

export const TIME_HEADING = /time|date|epoch|unix|^ts$|^t$|waktu|tanggal|日時|時刻|日付|時間/;
export const ROW_COUNTER = /^(?:id|no|nr|index|row|record|unnamed\d*|番号)$/;
const THING =
  'sensor|machine|device|asset|equipment|unit|node|tag|channel|metric|parameter|variable|field|mesin|センサー?|設備';
/** Over numbers, "sensor" alone may well head the readings. */
const SERIES_NUMBER = new RegExp(`^(?:${THING}|bearing|pump|motor)(?:id|no|nr|number|code|name|名|番号)$`);
const SERIES_NAME = new RegExp(`^(?:${THING}|name)$`);
const NO_READING = /^(?:nan|[+-]?inf(?:inity)?|n\/?a|null|none|nil|[-–—?]+|#.+|)$/i;
const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;
const UNIT = /(?<=\d) ?(?:°[CF]?|℃|mm\/s|m\/s[²2]|g|dB|%)$/;
const ONLY_DECIMAL_COMMA = /^[+-]?(?:\d*,(?:\d{1,2}|\d{4,})|0,\d+)$/;
const THREE_DECIMALS = /^-?\d+([.,])\d{3}$/;
const UNIT_ROW = /^(?:|[[(].*[\])]|°?[CF]|℃|deg ?[CF]|mm\/s|m\/s[²2]|g|dB|%|s|utc|-|.*yy.*)$/i;

export const looksNumeric = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' ||
  (typeof cell === 'string' && /^[+\-−]?[\d.,][\d.,'’ ]*(?:e[+-]?\d+)?$/i.test(bare(cell)));

const bare = (text: string): string => plainSpaces(text).normalize('NFKC').replace(UNIT, '');
export const holdsNothing = (cell: Cell | undefined): boolean => NO_READING.test(plainSpaces(shownAs(cell)));

/** How many readings these cells would make, if they are a row of the table. */
export function countReadings(cells: Cell[]): number {
  const time = cells.findIndex((cell) => readTime(cell));
  return time < 0 ? 0 : cells.filter((cell, at) => at !== time && looksNumeric(cell)).length;
}

/** Of a file of readings: the mark that splits a line near its top into the most of them. */
export const seriesDelimiterOf = (text: string): string =>
  delimiterOf(text, (cells) => countReadings(cells.map((cell) => cell.replaceAll('"', ''))));

/** The row above the readings, or the one above that if it only gives their units. */
export function headingsOf(above: Row[]): string[][] {
  const texts = above.map(({ cells }) => cells.map((cell) => plainSpaces(shownAs(cell))));
  // A Campbell logger describes itself, then gives names, units and processing.
  if (texts[0]?.[0] === 'TOA5') return texts.slice(1, 3);
  const [last = [], before = []] = texts.slice(-2).reverse();
  // Units that are not known show by leaving the time's heading to the row above.
  const isUnder =
    last[0] === '' && TIME_HEADING.test(looseKey(before[0] ?? '')) && !before.some((text) => readTime(text));
  const isUnits =
    before.filter(Boolean).length > 1 && (isUnder || last.slice(1).every((text) => UNIT_ROW.test(text)));
  return isUnits ? [before, last] : last.length > 1 ? [last] : [];
}

/** Loggers write a fixed number of decimals. If it is three, no single cell shows the mark, but all of them do. */
function markOfThreeDecimals(cells: Cell[]): string | undefined {
  const texts = cells.filter((cell) => !holdsNothing(cell)).map(shownAs);
  const [mark, ...others] = new Set(texts.map((text) => THREE_DECIMALS.exec(text)?.[1]));
  return others.length === 0 ? mark : undefined;
}

function valueReader(cells: Cell[], delimiter: string | null): SeriesLayout['valueOf'] {
  // A file that is split by commas has them in a number only for its thousands.
  const fixed = delimiter === ',' ? undefined : markOfThreeDecimals(cells);
  const point = fixed === '.' || usesDecimalPoint(cells, delimiter);
  const comma =
    fixed === ',' || cells.some((cell) => typeof cell === 'string' && ONLY_DECIMAL_COMMA.test(bare(cell)));
  return (cell) => {
    if (typeof cell === 'number') return cell;
    if (point && typeof cell === 'string' && PLAIN_DECIMAL.test(cell)) return Number(cell);
    if (holdsNothing(cell)) return NaN;
    const text = bare(shownAs(cell));
    // Where other cells show that the comma is the decimal mark, 1,234 is not in doubt.
    return comma && /^-?\d+,\d+$/.test(text) ? Number(text.replace(',', '.')) : readNumber(text, point);
  };
}

/** A row of readings whose time cannot be read must not pass for the headings, nor those above it for a title. */
function checkHeadings(above: Row[], time: number, isWritten: boolean): void {
  const isReadings = ({ cells }: Row): boolean =>
    (isWritten ? /^\d+\D/ : /^\d/).test(shownAs(cells[time])) &&
    cells.some((cell, at) => at !== time && looksNumeric(cell));
  const first = above[above.findLastIndex((row) => !isReadings(row)) + 1];
  const bad = above.find((row) => first && row.number >= first.number && !readTime(row.cells[time]));
  if (bad) throw refuse.notATime(bad.number, shownAs(bad.cells[time]));
}

/** From the rows at the top of a file. Null if none has both a time and a number; throws if they would be misread. */
export function findLayout(top: Row[], delimiter: string | null): SeriesLayout | null {
  const filled = top.filter(({ cells }) => !cells.every(isBlank));
  const likely = filled.filter(({ cells }) => countReadings(cells) > 0);
  // Not the first or last, which may be a title or a total.
  const sample = likely[likely.length >> 1]?.cells;
  if (!sample) return null;
  const candidates = sample.flatMap((cell, at) => (readTime(cell) ? at : []));
  const written = candidates.find((at) => !looksNumeric(sample[at]));
  const startOf = (column: number): number => {
    const isTimed = (at: number): boolean => readTime(filled[at]?.cells[column]) !== null;
    // A title may hold a date too, but headings follow it.
    const start = filled.findIndex((_, at) => isTimed(at) && (isTimed(at + 1) || at === filled.length - 1));
    return start < 0 ? filled.findIndex((_, at) => isTimed(at)) : start;
  };
  const headingAt = (at: number): string => headingsOf(filled.slice(0, startOf(at)))[0]?.[at] ?? '';
  // A number is a time only under such a heading, or in the first column.
  const time =
    written ??
    candidates.find((at) => TIME_HEADING.test(looseKey(headingAt(at)))) ??
    (candidates[0] === 0 ? 0 : null);
  if (time === null) return null;

  checkHeadings(filled.slice(0, startOf(time)), time, time === written);
  const headingRows = headingsOf(filled.slice(0, startOf(time)));
  const [headings = []] = headingRows;
  const rows = filled.slice(startOf(time)).filter(({ cells }) => readTime(cells[time]));
  const clockAt = sample.findIndex(isTimeOfDay);
  const timeOfDay = clockAt >= 0 && readTime(sample[time], sample[clockAt]) ? clockAt : undefined;
  const width = headings.length || Math.max(...rows.map(({ cells }) => cells.length));

  const numbers: SeriesLayout['numbers'] = [];
  const labels: SeriesLayout['labels'] = [];
  const texts: string[] = [];
  const otherTimes: number[] = [];
  for (let index = 0; index < width; index += 1) {
    const heading = headings[index] ?? '';
    const cells = rows.map((row) => row.cells[index]).filter((cell) => !holdsNothing(cell));
    const isTime =
      candidates.includes(index) && (TIME_HEADING.test(looseKey(heading)) || !looksNumeric(sample[index]));
    const isCounter = ROW_COUNTER.test(looseKey(heading)) || (heading === '' && index < time);
    if (isTime && index !== time) otherTimes.push(index);
    if (index === time || index === clockAt || isTime || isCounter || (!heading && cells.length === 0))
      continue;
    const taken = numbers.some(({ name }) => name === heading);
    const name = heading && !taken ? heading : `${heading} ${columnLetter(index)}`.trim();
    const isNumber = cells.filter(looksNumeric).length * 2 >= cells.length;
    const isLabel =
      SERIES_NUMBER.test(looseKey(heading)) || (!isNumber && SERIES_NAME.test(looseKey(heading)));
    if (isLabel) labels.push({ index, name });
    if (isNumber && !isLabel) numbers.push({ index, name });
    else texts.push(name);
  }
  const ownTime = otherTimes.find(
    (at) =>
      numbers.some(({ index }) => index > time && index < at) &&
      numbers.some(({ index }) => index > at) &&
      rows.some(({ cells }) => !isBlank(cells[at] ?? null) && shownAs(cells[at]) !== shownAs(cells[time])),
  );
  if (ownTime !== undefined) throw refuse.severalTimes(columnLetter(ownTime));
  const numberCells = rows.flatMap(({ cells }) => numbers.map(({ index }) => cells[index] ?? null));
  return {
    firstRow: rows[0]?.number ?? 1,
    timeHeadings: headingRows.map((row) => row[time] ?? ''),
    time,
    timeOfDay,
    numbers,
    texts,
    labels,
    width,
    valueOf: valueReader(
      numberCells.map((cell) => (typeof cell === 'string' ? bare(cell) : cell)),
      delimiter,
    ),
  };
}
