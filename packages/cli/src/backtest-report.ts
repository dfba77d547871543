import { bandOf, DAY_MS, HOUR_MS, type PastWarning } from '@thrum/domain';
import type { SeriesTable } from '@thrum/server';
import type { ColumnResult } from './backtest-columns.ts';
import { counted } from './counted.ts';

type Clock = (time: number) => string;

const figure = (value: number): number => Number(value.toPrecision(3));
/** A heading is someone else's text, which must not drive the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

function lengthOf(ms: number): string {
  return ms < 2 * DAY_MS ? counted(figure(ms / HOUR_MS), 'hour') : counted(figure(ms / DAY_MS), 'day');
}

function warningLine({ raised, cleared, direction, level, baseline }: PastWarning, clock: Clock): string {
  const end = cleared === null ? 'not cleared' : `cleared ${clock(cleared)}`;
  return `  ${clock(raised)}  ${direction.padEnd(4)}  ${figure(level)} against a baseline of ${figure(baseline)}; ${end}`;
}

function columnLines({ name, kind, stopsFrom, warnings, watch }: ColumnResult, clock: Clock): string[] {
  const baseline = watch?.findings.baseline;
  if (!watch) return [`${name}: no readings`];
  if (!baseline)
    return [`${name}: still learning. A baseline takes a day, with readings from six hours of running.`];
  const { lower, upper } = bandOf(kind, baseline);
  const band = `above ${figure(upper)}${lower === null ? '' : ` or below ${figure(lower)}`}`;
  const stops = stopsFrom === undefined ? '' : ` Stops are taken from ${stopsFrom}.`;
  return [
    `${name}: ${warnings.length === 0 ? 'no warning' : counted(warnings.length, 'warning')}`,
    `  The last baseline is ${figure(baseline.level)}, which warns ${band}.${stops}`,
    ...warnings.map((warning) => warningLine(warning, clock)),
  ];
}

/** What a reader of either form of the result should know was not judged. */
export function leftOutLines({ columns, repeats, closingRows }: SeriesTable['leftOut']): string[] {
  return [
    columns.length > 0 && `Left out as text: ${columns.join(', ')}.`,
    repeats > 0 && `Left out: ${counted(repeats, 'value')} whose time was already taken.`,
    closingRows.length > 0 && `Left out for having no time: row ${closingRows.join(', ')}.`,
  ].flatMap((line) => (line ? printable(line) : []));
}

export function reportLines({ times }: SeriesTable, results: ColumnResult[], timeZone: string): string[] {
  // Swedish writes dates as ISO 8601 does.
  const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  const clock: Clock = (time) => format.format(time);
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  return [
    `${counted(times.length, 'row')} over ${lengthOf(last - first)}, from ${clock(first)} to ${clock(last)} (${timeZone})`,
    ...results.flatMap((result) => ['', ...columnLines(result, clock)]),
  ].map(printable);
}
