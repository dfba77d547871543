// Decides what each column of a time-series file holds and which role it gets, from its heading and its first cells.
import type { ColumnRole } from '@thrum/protocol';
import {
  isBlank,
  isTimeOfDay,
  normalizeKey,
  readTime,
  trimmedText,
  type Cell,
  type Row,
} from '../platform/index.ts';
import { hasNoValue } from './cell-readers.ts';
import { namesParameter } from './read-label.ts';

export interface Column {
  index: number;
  heading: string;
  /** A row of units below the headings may give a unit. */
  unit: string;
  /** The cells may repeat a unit after each number. */
  cellUnit: string | null;
  example: string;
  /** A label says which series a row belongs to. A filler is a row counter, or an empty column with no heading. */
  content: 'time' | 'number' | 'label' | 'unit' | 'text' | 'filler';
  /** The user can override the role. */
  role: ColumnRole;
  /** Some historians give each series its own time column. This is its index, if it is not the file's first one. */
  ownTimeIndex?: number | undefined;
}

/** The sample is a typical row of readings, and `timeIndexes` lists those of its cells that can be read as a time. */
interface TableTop {
  headings: string[];
  units: string[];
  rows: Row[];
  sample: Cell[];
  timeIndexes: number[];
}

const ID_SUFFIX = '(?:id|no|nr|number|code|name|名|番号|コード)';
const headingFor = (words: string): RegExp => new RegExp(`^(?:id|kode|nama)?(?:${words})${ID_SUFFIX}?$`);
const SENSOR = headingFor('sensor|センサー?');
const MACHINE = headingFor(
  `device|machine|asset|equipment|node|point|measuringpoint|mesin|perangkat|設備|機器|(?:bearing|pump|motor|unit)${ID_SUFFIX}`,
);
const PARAMETER = headingFor(
  'parameter|param|metric|variable|field|quantity|dataindex|besaran|パラメータ|項目',
);
/** A tag may name a sensor, a parameter or both. */
const TAG = headingFor('tag|channel|name|id|type|measurement|series|key|タグ');
const UNIT = /(?:units?|uom|satuan|単位)\d*$/;
const VALUE = /^(?:value|val|reading|nilai|値|測定値)/;
const ROW_COUNTER = /^(?:id|no|nr|index|row|record|unnamed\d*|番号)$/;
const TIME = /time|date|epoch|unix|^ts$|^t$|waktu|tanggal|日時|時刻|日付|時間/;
const TIME_OF_DAY = /^(?:time|jam|waktu|(?:uhr)?zeit|時刻|時間)$/;
const CELL_UNIT = /(?<=\d ?)(?:°[CF]?|mm\/s|m\/s2|g|dB|%)$/;

const matches = (pattern: RegExp, { heading }: Column): boolean => pattern.test(normalizeKey(heading));
const isMostly = (cells: Cell[], test: (cell: Cell) => boolean): boolean =>
  cells.filter(test).length * 2 >= cells.length;
const narrowText = (cell: Cell): string => trimmedText(cell).normalize('NFKC');

export const isTimeHeading = (cell: Cell | undefined): boolean => TIME.test(normalizeKey(trimmedText(cell)));

export const looksNumeric = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' ||
  (typeof cell === 'string' &&
    /^[+\-−]?[\d.,][\d.,'’ ]*(?:e[+-]?\d+)?$/i.test(narrowText(cell).replace(CELL_UNIT, '').trimEnd()));

function detectContent(heading: string, index: number, cells: Cell[]): Column['content'] {
  const key = normalizeKey(heading);
  if (UNIT.test(key) && !cells.some(looksNumeric)) return 'unit';
  const isCounter = ROW_COUNTER.test(key);
  const isLabel = !isCounter && [SENSOR, MACHINE, PARAMETER, TAG].some((pattern) => pattern.test(key));
  if (!isMostly(cells, looksNumeric)) return isLabel ? 'label' : 'text';
  if (isLabel && cells.every((cell) => /^\d+$/.test(trimmedText(cell)))) return 'label';
  return isCounter || (heading === '' && (cells.length === 0 || index === 0)) ? 'filler' : 'number';
}

/** Returns false if no column holds the time. */
function assignTimeRoles(columns: Column[], { rows, sample, timeIndexes }: TableTop): boolean {
  const candidates = timeIndexes.flatMap((index) => columns[index] ?? []);
  const written = candidates.filter(({ index }) => !looksNumeric(sample[index]));
  const headed = candidates.filter(({ heading }) => isTimeHeading(heading));
  // A number counts as a time only under a heading that says so, or in the first column.
  const time = written[0] ?? headed[0] ?? candidates.find(({ index }) => index === 0);
  if (!time) return false;
  const timeOfDay = columns.find(
    (column) =>
      column !== time &&
      (isTimeOfDay(sample[column.index]) || matches(TIME_OF_DAY, column)) &&
      !isBlank(sample[column.index]) &&
      readTime(sample[time.index], sample[column.index]),
  );
  const timeColumns = columns.filter((one) => [time, timeOfDay, ...written, ...headed].includes(one));
  for (const column of timeColumns) column.content = 'time';
  if (timeOfDay) timeOfDay.role = 'time_of_day';
  time.role = 'time';

  const valueAt = (cell: Cell | undefined): unknown => (cell instanceof Date ? +cell : trimmedText(cell));
  const ownTime = timeColumns.find(
    ({ index, role }) =>
      role === 'skip' &&
      columns.slice(time.index, index).some(({ content }) => content === 'number') &&
      rows.some(({ cells }) => valueAt(cells[index]) !== valueAt(cells[time.index])),
  );
  if (ownTime) for (const column of columns.slice(ownTime.index + 1)) column.ownTimeIndex = ownTime.index;
  return true;
}

/** Picks the columns of values, and the columns that give their sensor, parameter and unit. */
function assignSeriesRoles(columns: Column[], cellsOf: (column: Column) => Cell[]): void {
  const free = columns.filter(
    ({ content, ownTimeIndex }) => content !== 'time' && content !== 'filler' && ownTimeIndex === undefined,
  );
  for (const column of free) {
    if (column.content === 'unit') column.role = 'unit';
    else if (column.content === 'number' || namesParameter(column.heading)) column.role = 'value';
  }
  const values = free.filter(({ role }) => role === 'value');
  const findLabel = (test: (column: Column) => boolean): Column | undefined =>
    free.find((column) => column.role === 'skip' && cellsOf(column).length > 0 && test(column));
  const findHeaded = (pattern: RegExp): Column | undefined => findLabel((column) => matches(pattern, column));

  const value = values.length === 1 ? values[0] : values.find((column) => matches(VALUE, column));
  if (value && !namesParameter(value.heading)) {
    const parameter =
      findHeaded(PARAMETER) ??
      findLabel((column) => isMostly(cellsOf(column), (cell) => namesParameter(trimmedText(cell)))) ??
      findHeaded(TAG);
    if (parameter) {
      parameter.role = 'parameter';
      for (const other of values) if (other !== value) other.role = 'skip';
    }
  }
  const sensor = findHeaded(SENSOR) ?? findHeaded(MACHINE) ?? findHeaded(TAG) ?? findHeaded(/^$/);
  if (sensor) sensor.role = 'sensor';
}

/** Returns null if no column holds the time. */
export function findColumns(top: TableTop): Column[] | null {
  const { headings, units, rows, sample } = top;
  const cellsOf = ({ index }: Pick<Column, 'index'>): Cell[] =>
    rows.map(({ cells }) => cells[index] ?? null).filter((cell) => !hasNoValue(cell));
  const columns = Array.from({ length: headings.length || sample.length }, (_, index): Column => {
    const [heading = '', cells] = [headings[index], cellsOf({ index })];
    const withUnit = cells.find((cell) => CELL_UNIT.test(narrowText(cell))) ?? null;
    return {
      index,
      heading,
      unit: units[index] ?? '',
      cellUnit: CELL_UNIT.exec(narrowText(withUnit))?.[0] ?? null,
      example: trimmedText(rows.find((row) => !isBlank(row.cells[index]))?.cells[index]),
      content: detectContent(heading, index, cells),
      role: 'skip',
    };
  });
  if (!assignTimeRoles(columns, top)) return null;
  // Whole numbers under a heading such as "sensor" are the readings themselves if the file has no other numbers.
  const lastLabel = columns.findLast((one) => one.content === 'label' && looksNumeric(one.example));
  if (lastLabel && !columns.some(({ content }) => content === 'number')) lastLabel.content = 'number';
  assignSeriesRoles(columns, cellsOf);
  return columns;
}
