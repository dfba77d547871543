// Turns rows into readings. The preview and the import both go through here, so they agree.
import { toThrumUnit, unitsFor, type Parameter, type Translatable } from '@thrum/domain';
import type { ColumnRole, DecimalMark, PastDateOrder, PastSettings } from '@thrum/protocol';
import type { Zone } from 'luxon';
import { columnLetter, isBlank, tooLarge, type Cell } from '../platform/spreadsheets/cells.ts';
import type { Line } from '../platform/spreadsheets/csv-pieces.ts';
import { holdsNothing } from '../platform/spreadsheets/series-layout.ts';
import { DateReader, NumberReader, PLAIN_NUMBER } from './conventions.ts';
import type { KnownSensors } from './known-sensors.ts';
import { MAX_SERIES, textIn, type Column, type PastFile } from './open-file.ts';
import { parameterOn, planSeries, sensorProblem, type SeriesPlan } from './plan-series.ts';
import { CANNOT, REFUSED } from './reasons.ts';

/** All that decides how a file is read. */
export interface Recipe {
  file: PastFile;
  known: KnownSensors;
  settings: PastSettings;
  zone: Zone;
  dateOrder: PastDateOrder | null;
  decimalMark: DecimalMark | null;
  now: number;
  decodeValue: (parameter: Parameter, raw: unknown) => number | Translatable;
}

export interface PastReading {
  plan: SeriesPlan;
  sensor: string;
  parameter: Parameter;
  time: number;
  value: number;
}

export interface Refusal {
  line: number;
  column: Column | undefined;
  text: string;
  reason: Translatable;
}

interface ValueColumn extends Column {
  letter: string;
  unitColumn: Column | undefined;
}

const MAX_LABEL_LENGTH = 200;

/** Among several columns of values, a column of units speaks for the one on its left. */
function valueColumnsOf(columns: Column[]): ValueColumn[] {
  const values = columns.filter(({ role }) => role === 'value');
  const units = columns.filter(({ role }) => role === 'unit');
  return values.map((column) => ({
    ...column,
    letter: columnLetter(column.index),
    unitColumn:
      units.find(({ index }) => index === column.index + 1) ?? (values.length === 1 ? units[0] : undefined),
  }));
}

export class RowReader {
  readonly dates: DateReader;
  readonly numbers: NumberReader;
  readonly plans = new Map<string, SeriesPlan>();
  readonly counts = { rows: 0, empty: 0 };
  readonly #first: Partial<Record<ColumnRole, Column>> = {};
  readonly #values: ValueColumn[];
  #isUnderOtherHeadings = false;
  /** A long file repeats its time from row to row. */
  #last: { text: string; time: number | Translatable | null } | undefined;

  constructor(
    private readonly recipe: Recipe,
    private readonly take: (reading: PastReading) => void,
    private readonly refuse?: (refusal: Refusal) => void,
  ) {
    const { file, zone, dateOrder, decimalMark, now } = recipe;
    this.dates = new DateReader(dateOrder, zone, now);
    this.numbers = new NumberReader(decimalMark, file.delimiter);
    for (const column of file.columns) this.#first[column.role] ??= column;
    this.#values = valueColumnsOf(file.columns);
    // So that a column is listed even if it is empty.
    for (const column of this.#values)
      if (!this.#first.parameter && !column.unitColumn) this.#planOf(column, '', '');
  }

  read(row: Line): void {
    const { number: line, cells } = row;
    const { file, known } = this.recipe;
    if (line <= file.headingsEnd || cells.every(isBlank)) return;
    const textOf = (column?: Column): string => (column ? textIn(cells[column.index]) : '');
    const refuse = (reason: Translatable, column?: Column): void =>
      this.refuse?.({
        line,
        column,
        reason,
        text: column ? textOf(column) : cells.map(textIn).join(file.delimiter),
      });

    const first = this.#first;
    const time = this.#timeOf(textOf(first.time), first.time_of_day && textOf(first.time_of_day));
    if (time === REFUSED.notATime && this.#isAside(cells)) return;
    this.counts.rows += 1;
    const [code, name] = [textOf(first.sensor), textOf(first.parameter)];
    const faults: [Translatable | null | undefined, (Column | undefined)?][] = [
      [this.#faultOf(row)],
      [typeof time === 'number' ? null : time, first.time],
      [first.parameter && name === '' ? REFUSED.noParameter : null, first.parameter],
      [first.sensor && sensorProblem(code, known), first.sensor],
    ];
    const [fault, atFault] = faults.find(([reason]) => reason) ?? [];
    if (fault) {
      refuse(fault, atFault);
      return;
    }

    for (const column of this.#values) {
      const plan = this.#planOf(column, name, textOf(column.unitColumn));
      if (plan.leftOut || plan.parameter === null) continue;
      const cell = cells[column.index];
      // Most cells need no cleaning, and there are millions.
      const isPlain = typeof cell === 'string' && PLAIN_NUMBER.test(cell);
      if (!isPlain && holdsNothing(cell)) {
        this.counts.empty += 1;
        continue;
      }
      const sensor = plan.sensor ?? code;
      const parameter = parameterOn(sensor, plan.parameter, plan.unit, known);
      if (typeof parameter !== 'string') {
        refuse(parameter, column);
        continue;
      }
      const value = this.#valueOf(isPlain ? cell : textIn(cell), parameter, plan.unit);
      if (typeof value !== 'number') {
        if (value) refuse(value, column);
      } else if (typeof time === 'number') this.take({ plan, sensor, parameter, time, value });
    }
  }

  #faultOf({ cells, isBroken }: Line): Translatable | null {
    if (isBroken) return REFUSED.openQuote;
    if (this.#isUnderOtherHeadings) return REFUSED.otherHeadings;
    return cells.slice(this.recipe.file.columns.length).every(isBlank) ? null : REFUSED.tooManyCells;
  }

  /** A comment, or the headings again where files were joined. */
  #isAside(cells: Cell[]): boolean {
    const { columns } = this.recipe.file;
    const repeats = (part: 'heading' | 'unit'): boolean =>
      columns.every((column) => column[part] === textIn(cells[column.index]));
    const isComment = textIn(cells[0]).startsWith('#');
    const heading = this.#first.time?.heading;
    if (heading && cells.length > 1 && cells.some((cell) => textIn(cell) === heading))
      this.#isUnderOtherHeadings = !repeats('heading');
    return isComment || repeats('heading') || repeats('unit');
  }

  #timeOf(date: string, timeOfDay: string | undefined): number | Translatable | null {
    const text = timeOfDay === undefined ? date : `${date}\n${timeOfDay}`;
    if (this.#last?.text !== text) this.#last = { text, time: this.dates.read(date, timeOfDay) };
    return this.#last.time;
  }

  #valueOf(text: string, parameter: Parameter, unit: string | null): number | Translatable | null {
    const number = this.numbers.read(text, unit);
    if (typeof number !== 'number') return number;
    // What is in Thrum's own unit, or has no conversions, is stored as it is written.
    const converted =
      unit === null || unit === unitsFor(parameter)[0] ? undefined : toThrumUnit(parameter, number, unit);
    return this.recipe.decodeValue(parameter, converted ?? number);
  }

  #planOf(column: ValueColumn, name: string, unit: string): SeriesPlan {
    const key = name || unit ? `${column.letter}:${name}${unit && `:${unit}`}` : column.letter;
    const planned = this.plans.get(key);
    if (planned) return planned;
    if (this.plans.size === MAX_SERIES) throw tooLarge(CANNOT.tooMany(MAX_SERIES));
    const { settings, known } = this.recipe;
    const label = (name || column.heading).replace(/\s*\n\s*/g, ' ').slice(0, MAX_LABEL_LENGTH);
    // A long file may give its one unit over its values.
    const headingUnit = name && /[([](.+)[)\]]$/.exec(column.heading)?.[1];
    const source = { key, label, unit: unit || column.unit || (headingUnit ?? '') };
    const plan = planSeries(source, this.#first.sensor !== undefined, settings, known);
    this.plans.set(key, plan);
    return plan;
  }
}
