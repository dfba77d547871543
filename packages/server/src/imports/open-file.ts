// Opens a time-series file, CSV or XLSX, and finds its table in the first rows. The import of past readings and
// `thrum backtest` both open a file here, and then read its rows with scan-file.ts.
import { msg } from '@thrum/domain';
import {
  detectDelimiter,
  detectEncoding,
  detectFormat,
  fileTooLarge,
  isBlank,
  readLineChunks,
  readRowChunks,
  readTime,
  readXlsx,
  trimmedText,
  unreadableFile,
  type Cell,
  type Row,
} from '../platform/index.ts';
import { findColumns, isTimeHeading, looksNumeric, type Column } from './find-columns.ts';

interface Table {
  columns: Column[];
  /** The rows up to this number hold titles and headings. */
  lastHeadingRow: number;
  /** These are the first rows below the headings. */
  firstRows: Row[];
}

/** A workbook has no encoding and no delimiter. */
export interface SeriesFile extends Table {
  encoding: string | null;
  delimiter: string | null;
  /** Each call reads the file from its start, so a CSV file's rows are never all in memory. */
  readChunks: () => Iterable<Row[]>;
}

const TOP_ROWS = 300;
const TOP_CHUNKS = 32;
const UNIT_CELL = /^(?:|[[(].*[\])]|°?[CF]|℃|deg ?[CF]|mm\/s|m\/s[²2]|g|dB|%|s|utc|-|.*yy.*)$/i;
/** A cell like these can only be a unit, and never a column's name. */
const SURE_UNIT_CELL = /^(?:[°ﾟ][CF]|℃|deg ?[CF]|mm\/s|m\/s[²2])$/i;

export const noReadings = (): Error => unreadableFile(msg('server-imports:file.noReadings'));

export const tooManyColumns = (max: number): Error =>
  fileTooLarge(msg('server-imports:file.tooManyColumns', { max }));

function takeTop<Item>(chunks: Iterable<Item[]>): Item[] {
  let [items, count] = [[] as Item[], 0];
  for (const chunk of chunks) {
    items = items.concat(chunk);
    if (items.length >= TOP_ROWS || ++count === TOP_CHUNKS) break;
  }
  return items.slice(0, TOP_ROWS);
}

/** Counts the numbers beside a time. A row without a time has no readings. */
function countReadings(cells: Cell[]): number {
  const time = cells.findIndex((cell) => readTime(cell));
  return time < 0 ? 0 : cells.filter((cell, at) => at !== time && looksNumeric(cell)).length;
}

const textsOf = (row: Row | undefined): string[] => row?.cells.map(trimmedText) ?? [];

function isUnitRow(texts: string[], above: string[]): boolean {
  // A row of unfamiliar units is recognised by its empty cell below the time's heading.
  const continuesAbove = texts[0] === '' && isTimeHeading(above[0]) && !above.some((text) => readTime(text));
  const hasKnownUnits = texts.slice(1).every((text) => UNIT_CELL.test(text));
  // A logger may fill the row's other cells with words, such as "Time" or "No.", below a full row of names.
  const isBelowNames =
    above.length === texts.length && above.every((text) => text && !looksNumeric(text) && !readTime(text));
  const hasSureUnit = isBelowNames && texts.some((text) => SURE_UNIT_CELL.test(text));
  return above.filter(Boolean).length > 1 && (continuesAbove || hasKnownUnits || hasSureUnit);
}

/** Finds the headings and units among the rows above the first good row of readings. Bad rows may lie between. */
function findHeadings(
  above: Row[],
  timeIndexes: number[],
  looksLikeData: (row: Row) => boolean,
): { headings: string[]; units: string[]; lastRow: number } {
  // A Campbell logger describes itself in one row, and then gives a row each of names, units and processing.
  if (above[0]?.cells[0] === 'TOA5')
    return {
      headings: textsOf(above[1]),
      units: textsOf(above[2]),
      lastRow: above.slice(0, 4).at(-1)?.number ?? 0,
    };

  const headed = above.findLastIndex(
    ({ cells }) => cells.length > 1 && timeIndexes.some((index) => isTimeHeading(cells[index])),
  );
  const at = headed >= 0 ? headed : above.findLastIndex((row) => !looksLikeData(row));
  const [previous, found, next] = [textsOf(above[at - 1]), textsOf(above[at]), textsOf(above[at + 1])];
  if (next.length > 0 && !next.some(looksNumeric) && isUnitRow(next, found))
    return { headings: found, units: next, lastRow: above[at + 1]?.number ?? 0 };
  const lastRow = above[at]?.number ?? 0;
  if (isUnitRow(found, previous)) return { headings: previous, units: found, lastRow };
  return { headings: found.length > 1 ? found : [], units: [], lastRow };
}

/** Returns null if no row has both a time and a number. */
function findTable(top: Row[], maxColumns: number): Table | null {
  const rows = top.filter(({ cells, hasOpenQuote }) => !hasOpenQuote && !cells.every(isBlank));
  if (rows.some(({ cells }) => cells.length > maxColumns)) throw tooManyColumns(maxColumns);
  const withReadings = rows.filter(({ cells }) => cells[0] !== 'TOA5' && countReadings(cells) > 0);
  // The first or last such row may be a title or a total, so the middle one is the sample.
  const sample = withReadings[withReadings.length >> 1]?.cells;
  if (!sample) return null;
  const timeIndexes = sample.flatMap((cell, index) => (readTime(cell) ? index : []));
  const writtenIndex = timeIndexes.find((index) => !looksNumeric(sample[index]));
  const timeIndex = writtenIndex ?? timeIndexes[0] ?? 0;
  const hasTime = (row: Row | undefined): boolean => readTime(row?.cells[timeIndex]) !== null;

  // A title can hold a date and a number too, but then a row of words follows it before any two rows with times.
  const firstPair = rows.findIndex((row, at) => hasTime(row) && hasTime(rows[at + 1]));
  const words = rows
    .slice(0, Math.max(firstPair, 0))
    .find(
      ({ cells }) =>
        cells.length >= sample.length && !cells.some((cell) => looksNumeric(cell) || readTime(cell)),
    );
  const start = withReadings.find((row) => row.number > (words?.number ?? 0) && hasTime(row))?.number ?? 0;
  const dataStart = writtenIndex === undefined ? /^\d/ : /^\d+\D/;
  const { headings, units, lastRow } = findHeadings(
    rows.filter(({ number }) => number < start),
    timeIndexes,
    ({ cells }) => dataStart.test(trimmedText(cells[timeIndex])),
  );

  const firstRows = rows.filter(({ number }) => number > lastRow);
  const columns = findColumns({ headings, units, rows: firstRows.filter(hasTime), sample, timeIndexes });
  return columns && { columns, lastHeadingRow: lastRow, firstRows };
}

function openCsv(bytes: Buffer, maxColumns: number): SeriesFile {
  const encoding = detectEncoding(bytes);
  const delimiter = detectDelimiter(takeTop(readLineChunks(bytes, encoding)).join('\n'), (cells) =>
    countReadings(cells.map((cell) => cell.replaceAll('"', ''))),
  );
  const readChunks = (): Iterable<Row[]> => readRowChunks(bytes, encoding, delimiter);
  const table = findTable(takeTop(readChunks()), maxColumns);
  if (!table) throw noReadings();
  return { ...table, encoding, delimiter, readChunks };
}

async function openWorkbook(bytes: Buffer, maxColumns: number): Promise<SeriesFile> {
  const found = (await readXlsx(bytes)).flatMap(({ sheet, rows }) => {
    const table = findTable(rows.slice(0, TOP_ROWS), maxColumns);
    return table ? { sheet, rows, table } : [];
  });
  const [only, second] = found;
  if (!only) throw noReadings();
  if (second) {
    const sheets = found.map(({ sheet }) => sheet).join(', ');
    throw unreadableFile(msg('server-imports:file.severalSheets', { sheets }));
  }
  return { ...only.table, encoding: null, delimiter: null, readChunks: () => [only.rows] };
}

/** Throws an error that names the cause if the file as a whole cannot be read. */
export async function openFile(bytes: Buffer, maxColumns = Infinity): Promise<SeriesFile> {
  return detectFormat(bytes) === 'csv' ? openCsv(bytes, maxColumns) : openWorkbook(bytes, maxColumns);
}
