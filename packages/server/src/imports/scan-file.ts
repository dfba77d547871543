// Reads the rows of an opened time-series file, and settles its time zone, date order and decimal mark. What becomes
// of a row is left to a handler: the import maps it to sensors, and `thrum backtest` collects its columns.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { msg, type Translatable } from '@thrum/domain';
import type { DecimalMark, PastDateOrder, PastSettings } from '@thrum/protocol';
import { Info, type Zone } from 'luxon';
import { invalidField, isBlank, trimmedText, type Cell, type Row } from '../platform/index.ts';
import { DateReader, NOT_A_TIME, NumberReader, type RowTime } from './cell-readers.ts';
import type { Column } from './find-columns.ts';
import type { SeriesFile } from './open-file.ts';

export type FormatSettings = Pick<PastSettings, 'time_zone' | 'date_order' | 'decimal_mark'>;

/** A date order or decimal mark is null if neither the user nor the file has settled it. */
interface FileFormat {
  zone: Zone;
  dateOrder: PastDateOrder | null;
  decimalMark: DecimalMark | null;
}

export interface Refusal {
  row: Row;
  /** No column is given if the whole row is at fault. */
  column?: Column | undefined;
  reason: Translatable;
}

export interface RowHandler {
  /** The time is null while the date order is unknown. The row's numbers should be read even then, for their marks. */
  onRow(row: Row, time: RowTime | null, numbers: NumberReader): void;
  onRefusal(refusal: Refusal): void;
}

export interface Scan<Handler> {
  /** This handler has seen every row, read in `format`. */
  handler: Handler;
  format: FileFormat;
  rowCount: number;
  /** The file can be read in more than one way until the user has chosen these settings. */
  questions: { setting: 'date_order' | 'decimal_mark'; message: Translatable }[];
}

const MAX_PASSES = 3;
const ZONE_IN_HEADING =
  /(?<![a-z])(?:utc|gmt)(?: ?[+-]\d\d?(?::\d\d)?)?(?![a-z\d])|(?<=[([])[a-z]+\/[\w/+-]+/i;

export class RowReader {
  readonly dates: DateReader;
  readonly numbers: NumberReader;
  rowCount = 0;
  readonly #time: Column | undefined;
  readonly #timeOfDay: Column | undefined;
  #isUnderOtherHeadings = false;
  /** A file with one reading in each row repeats its time from row to row. */
  #last: { date: Cell; timeOfDay: Cell | undefined; time: RowTime | Translatable | null } | undefined;

  constructor(
    private readonly file: SeriesFile,
    { zone, dateOrder, decimalMark }: FileFormat,
    private readonly handler: RowHandler,
  ) {
    this.dates = new DateReader(dateOrder, zone);
    this.numbers = new NumberReader(decimalMark, file.delimiter);
    this.#time = file.columns.find(({ role }) => role === 'time');
    this.#timeOfDay = file.columns.find(({ role }) => role === 'time_of_day');
  }

  read(row: Row): void {
    if (row.number <= this.file.lastHeadingRow || row.cells.every(isBlank)) return;
    const time = this.#readTime(row.cells);
    if (time === NOT_A_TIME && this.#isCommentOrHeading(row.cells)) return;
    this.rowCount += 1;
    const reason = this.#findRowProblem(row);
    if (reason) this.handler.onRefusal({ row, reason });
    else if (time === null || typeof time === 'number' || Array.isArray(time))
      this.handler.onRow(row, time, this.numbers);
    else this.handler.onRefusal({ row, column: this.#time, reason: time });
  }

  #readTime(cells: Cell[]): RowTime | Translatable | null {
    const date = (this.#time && cells[this.#time.index]) ?? null;
    const timeOfDay = this.#timeOfDay && (cells[this.#timeOfDay.index] ?? null);
    if (this.#last?.date !== date || this.#last.timeOfDay !== timeOfDay)
      this.#last = { date, timeOfDay, time: this.dates.read(date, timeOfDay) };
    return this.#last.time;
  }

  /** Headings occur again where files were joined. Rows below different headings must not be read as the first ones. */
  #isCommentOrHeading(cells: Cell[]): boolean {
    const repeats = (part: 'heading' | 'unit'): boolean =>
      this.file.columns.every((column) => column[part] === trimmedText(cells[column.index]));
    const heading = this.#time?.heading;
    if (heading && cells.length > 1 && cells.some((cell) => trimmedText(cell) === heading))
      this.#isUnderOtherHeadings = !repeats('heading');
    return trimmedText(cells[0]).startsWith('#') || repeats('heading') || repeats('unit');
  }

  #findRowProblem({ cells, hasOpenQuote }: Row): Translatable | null {
    if (hasOpenQuote) return msg('server-imports:row.openQuote');
    if (this.#isUnderOtherHeadings) return msg('server-imports:row.otherHeadings');
    return cells.slice(this.file.columns.length).every(isBlank)
      ? null
      : msg('server-imports:row.tooManyCells');
  }
}

/** The user's choice comes first, then a zone in the time column's heading, and then the default. */
function chooseZone({ columns }: SeriesFile, chosen: string | undefined, defaultZone: string): Zone {
  const headings = columns
    .filter(({ role }) => role === 'time' || role === 'time_of_day')
    .map(({ heading, unit }) => `${heading} ${unit}`);
  const inHeading = ZONE_IN_HEADING.exec(headings.join(' '))?.[0].replace(' ', '').replace(/^gmt/i, 'UTC');
  // Luxon takes some words to mean the server's own zone.
  const zone = (chosen ? [chosen] : [inHeading, defaultZone])
    .flatMap((name) => (name && !/^(?:local|system|default)$/i.test(name) ? Info.normalizeZone(name) : []))
    .find(({ isValid }) => isValid);
  if (!zone) throw invalidField('settings.time_zone', msg('server-imports:form.notATimeZone'));
  return zone;
}

function listQuestions({ dates, numbers }: RowReader, format: FileFormat): Scan<unknown>['questions'] {
  const questions: Scan<unknown>['questions'] = [];
  if (dates.ambiguous && !format.dateOrder) {
    const message = msg('server-imports:question.dateOrder', { example: dates.ambiguous });
    questions.push({ setting: 'date_order', message });
  }
  if (numbers.ambiguous && !format.decimalMark) {
    const message = msg('server-imports:question.decimalMark', { example: numbers.ambiguous });
    questions.push({ setting: 'decimal_mark', message });
  }
  return questions;
}

/**
 * The first rows suggest a date order and a decimal mark, and nearly always the rest of the file agrees. If it does
 * not, the file is read again with a new handler. The event loop runs after each chunk, so live readings keep flowing.
 */
export async function scanFile<Handler extends RowHandler>(
  file: SeriesFile,
  { settings, defaultZone, signal }: { settings: FormatSettings; defaultZone: string; signal?: AbortSignal },
  createHandler: () => Handler,
): Promise<Scan<Handler>> {
  const zone = chooseZone(file, settings.time_zone, defaultZone);
  const formatAfter = (reader?: RowReader): FileFormat => ({
    zone,
    dateOrder: settings.date_order ?? reader?.dates.detected ?? null,
    decimalMark: settings.decimal_mark ?? reader?.numbers.detected ?? null,
  });

  let format = formatAfter();
  for (let pass = 0; ; pass += 1) {
    const handler = createHandler();
    const reader = new RowReader(file, format, handler);
    for (const rows of pass === 0 ? file.firstRows.map((row) => [row]) : file.readChunks()) {
      for (const row of rows) reader.read(row);
      await yieldToEventLoop(undefined, { signal });
    }
    const next = formatAfter(reader);
    const isSettled =
      (next.dateOrder === format.dateOrder || !reader.dates.ambiguous) &&
      (next.decimalMark === format.decimalMark || !reader.numbers.ambiguous);
    if ((pass > 0 && isSettled) || pass === MAX_PASSES)
      return { handler, format, rowCount: reader.rowCount, questions: listQuestions(reader, format) };
    format = next;
  }
}
