// The one way in for a file of past readings: one time column, and a number column for each series.
import { isBlank, plainSpaces, shownAs, type Row } from './cells.ts';
import { decodeText } from './decode-text.ts';
import { readCsv, visitCsv } from './read-csv.ts';
import { formatOf } from './read-table.ts';
import { type DateOrder, readTime, zoneClock } from './read-time.ts';
import { readXlsx } from './read-xlsx.ts';
import { findLayout, seriesDelimiterOf, type SeriesLayout } from './series-layout.ts';
import * as refuse from './series-refusals.ts';

export interface SeriesOptions {
  /** Of times that name none. */
  timeZone: string;
  /** Needed only where no date shows it. */
  dateOrder?: DateOrder | undefined;
}

export interface SeriesTable {
  /** Unix milliseconds, rising. */
  times: number[];
  /** A value for each time, or NaN. Of two for one time the first stands. */
  columns: { name: string; values: number[] }[];
  /** What was left out: columns of text, values whose time was taken, and closing rows such as totals. */
  leftOut: { columns: string[]; repeats: number; closingRows: number[] };
}

interface Source {
  layout: SeriesLayout;
  /** A long file's rows are never all in memory at once. */
  visit: (visitor: (row: Row) => void) => void;
}

const ROWS_FOR_LAYOUT = 1000;
const MAX_CLOSING_ROWS = 10;
const ORDERS = ['dmy', 'mdy'] as const;

async function sourceOf(bytes: Buffer): Promise<Source> {
  if (formatOf(bytes) === 'csv') {
    const { text } = decodeText(bytes);
    const delimiter = seriesDelimiterOf(text);
    const layout = findLayout(readCsv(text, delimiter, ROWS_FOR_LAYOUT), delimiter);
    if (!layout) throw refuse.noReadings();
    return { layout, visit: (visitor) => visitCsv(text, delimiter, visitor) };
  }
  const sheets = (await readXlsx(bytes)).flatMap(({ sheet, rows }) => {
    const layout = findLayout(rows.slice(0, ROWS_FOR_LAYOUT), null);
    return layout ? { sheet, rows, layout } : [];
  });
  const [only, rival] = sheets;
  if (!only) throw refuse.noReadings();
  if (rival) throw refuse.severalSheets(sheets.map(({ sheet }) => sheet).join(', '));
  return { layout: only.layout, visit: (visitor) => only.rows.forEach(visitor) };
}

/** In the file's order. */
function readRows({ layout, visit }: Source, { timeZone, dateOrder }: SeriesOptions): SeriesTable {
  const columns = layout.numbers.map((column) => ({ ...column, values: [] as number[] }));
  // Both orders of day and month are followed until a date rules one out.
  let readings = (dateOrder ? [dateOrder] : ORDERS).map((order) => ({
    order,
    inZone: zoneClock(timeZone),
    times: [] as number[],
  }));
  const labels = layout.labels.map((column) => ({ ...column, first: '' }));
  const doubt = { example: '' };
  const untimed: { row: number; text: string }[] = [];

  visit(({ number, cells }) => {
    if (number < layout.firstRow) return;
    const cell = cells[layout.time];
    const time = readTime(cell, layout.timeOfDay === undefined ? undefined : cells[layout.timeOfDay]);
    if (!time) {
      const text = plainSpaces(shownAs(cell));
      const isHeading = text !== '' && layout.timeHeadings.includes(text);
      if (!isHeading && !text.startsWith('#') && !cells.every(isBlank)) untimed.push({ row: number, text });
      if (untimed[0] && untimed.length > MAX_CLOSING_ROWS)
        throw refuse.notATime(untimed[0].row, untimed[0].text);
      return;
    }
    if (untimed[0]) throw refuse.notATime(untimed[0].row, untimed[0].text);
    if (!cells.slice(layout.width).every(isBlank)) throw refuse.tooManyCells(number);
    for (const label of labels) {
      const text = shownAs(cells[label.index]).trim();
      if (text !== '' && text !== (label.first ||= text)) throw refuse.mixedSeries(label.name);
    }

    const { clock, offsetMs } = time;
    if (clock.dmy !== clock.mdy) {
      doubt.example ||= shownAs(cell);
      readings = readings.filter(({ order }) => !Number.isNaN(clock[order]));
      if (readings.length === 0) throw refuse.mixedDateOrder(number);
    }
    for (const { order, inZone, times } of readings)
      times.push(offsetMs === null ? inZone(clock[order]) : clock[order] - offsetMs);
    for (const { index, name, values } of columns) {
      const value = layout.valueOf(cells[index]);
      if (typeof value !== 'number') throw refuse.notANumber(number, name, shownAs(cells[index]), value);
      values.push(Number.isFinite(value) ? value : NaN);
    }
  });

  if (readings.length > 1 && doubt.example) throw refuse.unknownDateOrder(doubt.example);
  const leftOut = { columns: layout.texts, repeats: 0, closingRows: untimed.map(({ row }) => row) };
  return { times: readings[0]?.times ?? [], columns, leftOut };
}

function inTimeOrder({ times, columns, leftOut }: SeriesTable): SeriesTable {
  const order = times.map((_, row) => row).sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0));
  const sorted = columns.map(({ name, values }) => ({ name, from: values, values: [] as number[] }));
  const distinct: number[] = [];
  let repeats = 0;
  for (const row of order) {
    const time = times[row] ?? 0;
    if (time !== distinct.at(-1)) distinct.push(time);
    for (const { from, values } of sorted) {
      const value = from[row] ?? NaN;
      if (Number.isNaN(values[distinct.length - 1] ?? NaN)) values[distinct.length - 1] = value;
      else if (!Number.isNaN(value)) repeats += 1;
    }
  }
  return {
    times: distinct,
    columns: sorted.map(({ name, values }) => ({ name, values })),
    leftOut: { ...leftOut, repeats },
  };
}

/** Throws a refusal that names the cause, and the row if there is one. */
export async function readSeries(bytes: Buffer, options: SeriesOptions): Promise<SeriesTable> {
  const table = inTimeOrder(readRows(await sourceOf(bytes), options));
  const { times, columns, leftOut } = table;
  if (columns.every(({ values }) => values.every(Number.isNaN))) throw refuse.noReadings();
  if (leftOut.columns.length > 0 && leftOut.repeats > (times.length * columns.length) / 2)
    throw refuse.mixedSeries(leftOut.columns.join(', '));
  return table;
}
