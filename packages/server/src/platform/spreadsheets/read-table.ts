// The one way in for a table that a person saved: CSV or XLSX, told apart by content and never by name.
import { msg, type Translatable } from '@thrum/domain';
import { isBlank, shownAs, tooLarge, unreadable, type Cell, type Row } from './cells.ts';
import { decodeText } from './decode-text.ts';
import { delimiterOf, readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';

export interface TableShape<Column> {
  /** The column that a heading stands for, if any. */
  recognise: (heading: string) => Column | undefined;
  /** Some headings, to name when none is found. */
  examples: Translatable;
  maxRows: number;
}

interface Source {
  format: 'csv' | 'xlsx';
  encoding: string | null;
  delimiter: string | null;
  sheet: string | null;
  rows: Row[];
}

/** Its rows are those below the headings that hold anything. */
export interface Table<Column> extends Source {
  headingRow: number;
  headings: { text: string; column: Column | undefined }[];
}

const MAX_TITLE_ROWS = 50;
const MAX_COLUMNS = 1024;
/** Title rows and empty rows do not count towards the limit, but cannot be endless either. */
const LINES_PER_ROW = 3;

const OLD_WORKBOOK = msg('server-imports:file.oldWorkbook');
const NOT_A_TABLE = msg('server-imports:file.notATable');
const OTHER_FORMATS =
  /^(?:(?:\xef\xbb\xbf)?\s*<(?:\?xml|!doctype|html|table)|%PDF|\x89PNG|\xff\xd8\xff|GIF8|.\x8b)/i;

function tooManyRows(limit: number): Error {
  return tooLarge(msg('server-imports:file.tooManyRows', { max: limit }));
}

function countHeadings<Column>({ recognise }: TableShape<Column>, cells: Cell[]): number {
  return new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => recognise(shownAs(cell)) ?? [])).size;
}

/** Throws a refusal for what is neither. */
export function formatOf(bytes: Buffer): Source['format'] {
  const start = bytes.toString('latin1', 0, 256);
  if (start.startsWith('\xd0\xcf\x11\xe0')) throw unreadable(OLD_WORKBOOK);
  if (OTHER_FORMATS.test(start)) throw unreadable(NOT_A_TABLE);
  return start.startsWith('PK\x03\x04') ? 'xlsx' : 'csv';
}

async function sourcesIn<Column>(bytes: Buffer, shape: TableShape<Column>): Promise<Source[]> {
  if (formatOf(bytes) === 'xlsx') {
    return (await readXlsx(bytes)).map((sheet) => ({
      format: 'xlsx',
      encoding: null,
      delimiter: null,
      ...sheet,
    }));
  }
  const { text, encoding } = decodeText(bytes);
  const delimiter = delimiterOf(text, (cells) => countHeadings(shape, cells));
  const limit = shape.maxRows * LINES_PER_ROW + MAX_TITLE_ROWS;
  const rows = readCsv(text, delimiter, limit);
  if (rows.length === limit) throw tooManyRows(shape.maxRows);
  return [{ format: 'csv', encoding, delimiter, sheet: null, rows }];
}

/** The headings are the row near the top that names the most columns. */
function tableIn<Column>(source: Source, shape: TableShape<Column>): Table<Column>[] {
  const filled = source.rows.filter(({ cells }) => !cells.every(isBlank));
  const scores = filled.slice(0, MAX_TITLE_ROWS).map(({ cells }) => countHeadings(shape, cells));
  const at = scores.indexOf(Math.max(1, ...scores));
  const top = filled[at];
  if (!top) return [];
  const texts = top.cells.slice(0, MAX_COLUMNS).map((cell) => shownAs(cell).trim());
  const headings = texts.map((text) => ({ text, column: shape.recognise(text) }));
  // Files that were joined, or laid out for print, repeat their headings.
  const repeatsHeadings = ({ cells }: Row): boolean =>
    texts.length > 1 && texts.every((text, index) => shownAs(cells[index]).trim() === text);
  const rows = filled.slice(at + 1).filter((row) => !repeatsHeadings(row));
  return [{ ...source, headingRow: top.number, headings, rows }];
}

const widthOf = ({ headings }: Table<unknown>): number => headings.filter(({ column }) => column).length;

/** Throws a refusal that names the cause if the file as a whole cannot be read. */
export async function readTable<Column>(bytes: Buffer, shape: TableShape<Column>): Promise<Table<Column>> {
  const tables = (await sourcesIn(bytes, shape)).flatMap((source) => tableIn(source, shape));
  const filled = tables.filter(({ rows }) => rows.length > 0);
  const [table, rival] = (filled.length > 0 ? filled : tables).sort((a, b) => widthOf(b) - widthOf(a));
  if (!table) {
    throw unreadable(msg('server-imports:file.noHeadings', { examples: shape.examples }));
  }
  // One known word on a sheet of notes does not make it a table.
  if (rival && widthOf(rival) > 1 && rival.rows.length > 0) {
    const names = `${table.sheet}, ${rival.sheet}`;
    throw unreadable(msg('server-imports:file.severalTables', { sheets: names }));
  }
  if (table.rows.length > shape.maxRows) throw tooManyRows(shape.maxRows);
  return table;
}
