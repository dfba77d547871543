// Maps a file's rows to readings of the company's sensors. The preview and the import both use it, so they agree.
import {
  isImpossibleValue,
  isWrongClock,
  msg,
  toThrumUnit,
  unitsFor,
  type Parameter,
  type Translatable,
} from '@thrum/domain';
import type { ColumnRole, PastSettings } from '@thrum/protocol';
import { columnLetter, trimmedText, type Row } from '../platform/index.ts';
import type { NumberReader, RowTime } from './cell-readers.ts';
import type { Column } from './find-columns.ts';
import type { KnownSensors } from './known-sensors.ts';
import { tooManyColumns, type SeriesFile } from './open-file.ts';
import { findSensorProblem, planSeries, resolveParameter, type SeriesPlan } from './plan-series.ts';
import type { Refusal, RowHandler } from './scan-file.ts';

export interface ImportContext {
  file: SeriesFile;
  known: KnownSensors;
  settings: PastSettings;
  now: number;
}

export interface PastReading {
  plan: SeriesPlan;
  sensor: string;
  parameter: Parameter;
  time: number;
  value: number;
}

interface ValueColumn extends Column {
  letter: string;
  unitColumn: Column | undefined;
}

export const MAX_SERIES = 2000;
const MAX_LABEL_LENGTH = 200;
const MAX_REFUSALS_KEPT = 1000;

/** If there are several columns of values, a column of units belongs to the one on its left. */
function listValueColumns(columns: Column[]): ValueColumn[] {
  const values = columns.filter(({ role }) => role === 'value');
  const units = columns.filter(({ role }) => role === 'unit');
  return values.map((column) => ({
    ...column,
    letter: columnLetter(column.index),
    unitColumn:
      units.find(({ index }) => index === column.index + 1) ?? (values.length === 1 ? units[0] : undefined),
  }));
}

function convertValue(number: number, parameter: Parameter, unit: string | null): number | Translatable {
  // A value in Thrum's own unit, or of a parameter without conversions, is stored as it is written.
  const value =
    unit === null || unit === unitsFor(parameter)[0]
      ? number
      : (toThrumUnit(parameter, number, unit) ?? number);
  // Adding zero turns -0 into 0.
  return isImpossibleValue(parameter, value)
    ? msg('server-rejections:value.impossible', { value })
    : value + 0;
}

const textAt = ({ cells }: Row, column: Column | undefined): string =>
  column ? trimmedText(cells[column.index]) : '';

export class ReadingMapper implements RowHandler {
  readonly plans = new Map<string, SeriesPlan>();
  readonly refusals: { line: number; column: Column | undefined; text: string; reason: Translatable }[] = [];
  refusedCount = 0;
  emptyCount = 0;
  readonly #firstByRole: Partial<Record<ColumnRole, Column>> = {};
  readonly #values: ValueColumn[];

  constructor(
    private readonly context: ImportContext,
    private readonly onReading: (reading: PastReading) => void,
  ) {
    for (const column of context.file.columns) this.#firstByRole[column.role] ??= column;
    this.#values = listValueColumns(context.file.columns);
    // Planning a column now makes the preview list it even if it is empty.
    for (const column of this.#values)
      if (!this.#firstByRole.parameter && !column.unitColumn) this.#getPlan(column, '', '');
  }

  onRow(row: Row, time: RowTime | null, numbers: NumberReader): void {
    const [code, name] = [textAt(row, this.#firstByRole.sensor), textAt(row, this.#firstByRole.parameter)];
    const refusal = this.#checkRow(row, time, code, name);
    if (refusal) {
      this.onRefusal(refusal);
      return;
    }
    for (const column of this.#values) {
      const plan = this.#getPlan(column, name, textAt(row, column.unitColumn));
      if (plan.leftOut || plan.parameter === null) continue;
      const number = numbers.read(row.cells[column.index], plan.unit);
      if (Number.isNaN(number)) {
        this.emptyCount += 1;
        continue;
      }
      const sensor = plan.sensor ?? code;
      const parameter = resolveParameter(sensor, plan.parameter, plan.unit, this.context.known);
      if (typeof parameter !== 'string') {
        this.onRefusal({ row, column, reason: parameter });
        continue;
      }
      const value = typeof number === 'number' ? convertValue(number, parameter, plan.unit) : number;
      if (typeof value !== 'number') {
        if (value) this.onRefusal({ row, column, reason: value });
      } else if (typeof time === 'number') this.onReading({ plan, sensor, parameter, time, value });
    }
  }

  onRefusal({ row, column, reason }: Refusal): void {
    if (++this.refusedCount > MAX_REFUSALS_KEPT) return;
    const text = column
      ? textAt(row, column)
      : row.cells.map(trimmedText).join(this.context.file.delimiter ?? ',');
    this.refusals.push({ line: row.number, column, text, reason });
  }

  #checkRow(row: Row, time: RowTime | null, code: string, name: string): Refusal | null {
    const { now, known } = this.context;
    const { time: column, parameter, sensor } = this.#firstByRole;
    if (Array.isArray(time)) return { row, column, reason: msg('server-imports:row.repeatedHour') };
    if (time !== null && (time > now || isWrongClock(time, now)))
      return { row, column, reason: msg('server-imports:row.timeOutOfRange') };
    if (parameter && name === '')
      return { row, column: parameter, reason: msg('server-imports:row.noParameter') };
    const reason = sensor && findSensorProblem(code, known);
    return reason ? { row, column: sensor, reason } : null;
  }

  #getPlan(column: ValueColumn, name: string, unit: string): SeriesPlan {
    const key = name || unit ? `${column.letter}:${name}${unit && `:${unit}`}` : column.letter;
    const planned = this.plans.get(key);
    if (planned) return planned;
    if (this.plans.size === MAX_SERIES) throw tooManyColumns(MAX_SERIES);
    const { settings, known } = this.context;
    const label = (name || column.heading).replace(/\s*\n\s*/g, ' ').slice(0, MAX_LABEL_LENGTH);
    // A file with a parameter column may give its only unit in the heading of its values.
    const headingUnit = name && /[([](.+)[)\]]$/.exec(column.heading)?.[1];
    const source = { key, label, unit: unit || column.unit || (headingUnit ?? '') };
    const plan = planSeries(source, this.#firstByRole.sensor !== undefined, settings, known);
    this.plans.set(key, plan);
    return plan;
  }
}
