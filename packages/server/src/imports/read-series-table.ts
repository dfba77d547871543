// Collects a time-series file into columns, for `thrum backtest`. The import lists a bad row in its preview and goes
// on. A backtest has no preview, so it stops at the first bad row instead.
import { msg, type Translatable } from '@thrum/domain';
import { columnLetter, inEnglish, trimmedText, type Row } from '../platform/index.ts';
import { NOT_A_TIME, type NumberReader, type RowTime } from './cell-readers.ts';
import type { Column } from './find-columns.ts';
import { noReadings, openFile } from './open-file.ts';
import { scanFile, type FormatSettings, type Refusal, type RowHandler } from './scan-file.ts';

export interface SeriesTable {
  /** The times are Unix milliseconds, in rising order. */
  times: number[];
  /** Each column has a value or NaN for every time. Of two values for one time, the first is kept. */
  columns: { name: string; values: number[] }[];
  /** Columns of text, second values for one time, and closing rows such as totals are left out. */
  leftOut: { columns: string[]; repeats: number; closingRows: number[] };
}

export class SeriesFileError extends Error {
  constructor(
    reason: Translatable,
    /** This setting would make the file readable. */
    readonly setting?: keyof FormatSettings,
  ) {
    super(inEnglish(reason));
  }
}

const MAX_CLOSING_ROWS = 10;
const ZONE_PROBLEMS = ['server-imports:row.unknownZoneName', 'server-imports:row.skippedHour'];

/** A column without a heading, or with the same heading as an earlier one, is named with its letter. */
function nameColumn({ index, heading }: Column, columns: Column[]): string {
  const isFirst = columns.find((other) => other.heading === heading)?.index === index;
  return heading && isFirst ? heading : `${heading} ${columnLetter(index)}`.trim();
}

function describeRefusal({ row, column, reason }: Refusal, columns: Column[]): SeriesFileError {
  if (!column)
    return new SeriesFileError(msg('server-imports:backtest.badRow', { row: row.number, problem: reason }));
  const text = JSON.stringify(trimmedText(row.cells[column.index]).slice(0, 40));
  const values = { row: row.number, column: nameColumn(column, columns), text, problem: reason };
  const setting = 'key' in reason && ZONE_PROBLEMS.includes(reason.key) ? 'time_zone' : undefined;
  return new SeriesFileError(msg('server-imports:backtest.badCell', values), setting);
}

const mixedSeries = (columns: string): Error =>
  new SeriesFileError(msg('server-imports:backtest.mixedSeries', { columns }));

class ColumnCollector implements RowHandler {
  readonly times: number[] = [];
  readonly series: { column: Column; values: number[] }[];
  /** Rows without a time are tolerated only at the end of the file. */
  readonly closingRows: Refusal[] = [];
  /** The first error is kept and not thrown, because a later pass in another format may not have it. */
  error: Error | undefined;
  readonly #labels: { column: Column; first: string }[];
  readonly #usedRepeatedTimes = new Set<number>();

  constructor(private readonly columns: Column[]) {
    this.series = columns
      .filter(({ content }) => content === 'number')
      .map((column) => ({ column, values: [] }));
    this.#labels = columns
      .filter(({ content, role }) => content === 'label' || role === 'parameter' || role === 'unit')
      .map((column) => ({ column, first: '' }));
  }

  onRow(row: Row, time: RowTime | null, numbers: NumberReader): void {
    if (this.closingRows[0]) this.#fail(this.closingRows[0]);
    for (const label of this.#labels) {
      const text = trimmedText(row.cells[label.column.index]);
      if (text !== '' && text !== (label.first ||= text))
        this.error ??= mixedSeries(nameColumn(label.column, this.columns));
    }
    this.times.push(Array.isArray(time) ? this.#chooseRepeatedTime(time) : (time ?? NaN));
    for (const { column, values } of this.series) {
      const value = numbers.read(row.cells[column.index], column.cellUnit) ?? NaN;
      if (typeof value === 'number') values.push(Number.isFinite(value) ? value : NaN);
      else this.#fail({ row, column, reason: value });
    }
  }

  onRefusal(refusal: Refusal): void {
    if (refusal.reason === NOT_A_TIME && this.closingRows.length < MAX_CLOSING_ROWS)
      this.closingRows.push(refusal);
    else this.#fail(this.closingRows[0] ?? refusal);
  }

  #fail(refusal: Refusal): void {
    this.error ??= describeRefusal(refusal, this.columns);
  }

  /**
   * A log passes through the repeated hour twice. Each row takes the time that is nearer to the previous row's, unless
   * another row has taken that time. This works whether the oldest or the newest row comes first.
   */
  #chooseRepeatedTime([earlier, later]: [number, number]): number {
    const previous = this.times.at(-1) ?? earlier;
    const [nearer, other] = previous - earlier > later - previous ? [later, earlier] : [earlier, later];
    const time = this.#usedRepeatedTimes.has(nearer) ? other : nearer;
    this.#usedRepeatedTimes.add(time);
    return time;
  }
}

function sortByTime(
  { times, series }: ColumnCollector,
  allColumns: Column[],
): Omit<SeriesTable, 'leftOut'> & { repeats: number } {
  const order = times.map((_, row) => row).sort((a, b) => (times[a] ?? 0) - (times[b] ?? 0));
  const distinct = order.map((row) => times[row] ?? 0).filter((time, at, sorted) => time !== sorted[at - 1]);
  let repeats = 0;
  const columns = series.map(({ column, values: unsorted }) => {
    const values: number[] = [];
    for (const row of order) {
      const value = unsorted[row] ?? NaN;
      const last = values.length - 1;
      if (times[row] !== distinct[last]) values.push(value);
      else if (Number.isNaN(values[last])) values[last] = value;
      else if (!Number.isNaN(value)) repeats += 1;
    }
    return { name: nameColumn(column, allColumns), values };
  });
  return { times: distinct, columns, repeats };
}

/** Times without a zone are UTC by default. Throws an error that names the cause, and the row if there is one. */
export async function readSeriesTable(bytes: Buffer, settings: FormatSettings): Promise<SeriesTable> {
  const file = await openFile(bytes);
  const ownTime = file.columns.find((one) => one.content === 'number' && one.ownTimeIndex)?.ownTimeIndex;
  if (ownTime)
    throw new SeriesFileError(
      msg('server-imports:backtest.severalTimeColumns', { column: columnLetter(ownTime) }),
    );

  const createCollector = (): ColumnCollector => new ColumnCollector(file.columns);
  const { handler, questions } = await scanFile(file, { settings, defaultZone: 'UTC' }, createCollector);
  if (questions[0]) throw new SeriesFileError(questions[0].message, questions[0].setting);
  if (handler.error) throw handler.error;

  const { times, columns, repeats } = sortByTime(handler, file.columns);
  if (columns.every(({ values }) => values.every(Number.isNaN))) throw noReadings();
  const texts = file.columns
    .filter(({ content }) => content === 'text' || content === 'label' || content === 'unit')
    .map((column) => nameColumn(column, file.columns));
  if (texts.length > 0 && repeats > (times.length * columns.length) / 2) throw mixedSeries(texts.join(', '));
  const closingRows = handler.closingRows.map(({ row }) => row.number);
  return { times, columns, leftOut: { columns: texts, repeats, closingRows } };
}
