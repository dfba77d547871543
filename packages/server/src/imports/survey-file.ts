// Reads a whole file of past readings without storing any of it, and describes the result for the preview.
import { METRIC_PARAMETERS, msg, type Language } from '@thrum/domain';
import type { PastPreview } from '@thrum/protocol';
import { columnLetter, detectFormat, fileTooLarge, translate, unreadableFile } from '../platform/index.ts';
import { openFile } from './open-file.ts';
import type { SeriesPlan } from './plan-series.ts';
import { MAX_SERIES, ReadingMapper, type ImportContext, type PastReading } from './reading-mapper.ts';
import { scanFile, type Scan } from './scan-file.ts';

interface Extent {
  count: number;
  min: number;
  max: number;
}

const MAX_NEW_SENSORS = 5000;

const emptyExtent = (): Extent => ({ count: 0, min: Infinity, max: -Infinity });

function extend(extent: Extent, number: number): Extent {
  extent.count += 1;
  extent.min = Math.min(extent.min, number);
  extent.max = Math.max(extent.max, number);
  return extent;
}

class ReadingTotals {
  readonly times = emptyExtent();
  readonly values = new Map<SeriesPlan, Extent>();
  readonly sensors = new Set<string>();
  readonly newSensors: string[] = [];

  constructor(
    private readonly known: ImportContext['known'],
    private readonly maxNewSensors: number,
  ) {}

  add({ plan, sensor, time, value }: PastReading): void {
    extend(this.times, time);
    this.values.set(plan, extend(this.values.get(plan) ?? emptyExtent(), value));
    if (this.sensors.has(sensor)) return;
    this.sensors.add(sensor);
    if (!this.known.hasSensor(sensor) && this.newSensors.push(sensor) > this.maxNewSensors)
      throw fileTooLarge(msg('server-imports:file.tooManySensors', { max: this.maxNewSensors }));
  }
}

export interface Survey extends Scan<ReadingMapper> {
  context: ImportContext;
  totals: ReadingTotals;
}

export async function surveyFile(
  bytes: Buffer,
  { maxSensors, ...options }: Omit<ImportContext, 'file'> & { maxSensors: number },
  signal: AbortSignal,
): Promise<Survey> {
  const { known, settings } = options;
  if (detectFormat(bytes) !== 'csv') throw unreadableFile(msg('server-imports:file.workbook'));
  const file = await openFile(bytes, MAX_SERIES);
  for (const column of file.columns)
    column.role = settings.columns?.[columnLetter(column.index)] ?? column.role;
  const context = { ...options, file };
  const maxNew = Math.max(0, Math.min(MAX_NEW_SENSORS, maxSensors - known.sensors.size - known.removed.size));

  let totals = new ReadingTotals(known, maxNew);
  const scan = await scanFile(file, { settings, defaultZone: known.timeZone, signal }, () => {
    totals = new ReadingTotals(known, maxNew);
    return new ReadingMapper(context, (reading) => totals.add(reading));
  });
  return { ...scan, context, totals };
}

const clip = (text: string): string => text.slice(0, 80);

export function toPreview(survey: Survey, language: Language): PastPreview {
  const { context, format, handler: mapper, totals } = survey;
  const { file, known } = context;
  const { times } = totals;
  return {
    layout: file.columns.some(({ role }) => role === 'parameter') ? 'long' : 'wide',
    encoding: file.encoding ?? '',
    rows: survey.rowCount,
    empty: mapper.emptyCount,
    time_zone: format.zone.name,
    date_order: format.dateOrder,
    decimal_mark: format.decimalMark,
    questions: survey.questions.map(({ setting, message }) => ({
      setting,
      message: translate(message, language),
    })),
    columns: file.columns.map(({ index, heading, example, role }) => ({
      letter: columnLetter(index),
      heading: clip(heading),
      example: clip(example),
      role,
    })),
    series: [...mapper.plans.values()].map((plan) => {
      const { leftOut, ...fields } = plan;
      const values = totals.values.get(plan);
      return {
        ...fields,
        left_out: leftOut && translate(leftOut, language),
        readings: values?.count ?? 0,
        range: values ? { min: values.min, max: values.max } : null,
      };
    }),
    parameters: [...Object.values(METRIC_PARAMETERS), 'battery', 'signal', ...known.declared.values()],
    readings: times.count,
    span: times.count > 0 ? { from: times.min, to: times.max } : null,
    sensors: totals.sensors.size,
    new_sensors: totals.newSensors,
    refused: mapper.refusals.map(({ line, column, text, reason }) => ({
      line,
      column: column ? columnLetter(column.index) : null,
      value: clip(text),
      message: translate(reason, language),
    })),
    refused_count: mapper.refusedCount,
  };
}
