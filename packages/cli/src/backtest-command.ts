import { readFile, stat } from 'node:fs/promises';
import { DECIMAL_MARKS, PAST_DATE_ORDERS, type DecimalMark, type PastDateOrder } from '@thrum/protocol';
import { readSeriesTable, SeriesFileError, type SeriesTable } from '@thrum/server';
import { Command, Option } from 'commander';
import { backtestColumns } from './backtest-columns.ts';
import { describeLeftOut, formatReport } from './backtest-report.ts';
import { printLines } from './terminal.ts';

interface BacktestOptions {
  json?: boolean;
  timeZone?: string;
  dateOrder?: PastDateOrder;
  decimalMark?: DecimalMark;
}

/** The file and all of its values are in memory at once. */
const MAX_MEGABYTES = 500;
const FLAG_HINTS = {
  time_zone: 'Use --time-zone with a name such as Asia/Jakarta.',
  date_order: 'Use --date-order dmy, mdy or ymd.',
  decimal_mark: 'Use --decimal-mark point or comma.',
};

async function readBytes(file: string): Promise<Buffer> {
  const found = await stat(file).catch(() => null);
  if (!found || found.isDirectory()) throw new Error(`There is no file ${JSON.stringify(file)}.`);
  if (found.size > MAX_MEGABYTES * 1e6)
    throw new Error(`The file is over ${MAX_MEGABYTES} MB. Split it by column, or keep one row a minute.`);
  return readFile(file);
}

function checkZone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new Error(`--time-zone must be a name such as Asia/Jakarta, not ${JSON.stringify(timeZone)}.`);
  }
}

async function readTable(file: string, options: BacktestOptions): Promise<SeriesTable> {
  const { timeZone: time_zone, dateOrder: date_order, decimalMark: decimal_mark } = options;
  try {
    return await readSeriesTable(await readBytes(file), { time_zone, date_order, decimal_mark });
  } catch (error) {
    if (error instanceof SeriesFileError && error.setting) error.message += ` ${FLAG_HINTS[error.setting]}`;
    throw error;
  }
}

async function runBacktest(file: string, options: BacktestOptions): Promise<void> {
  const { timeZone = 'UTC' } = options;
  checkZone(timeZone);
  const table = await readTable(file, options);
  const results = backtestColumns(table);
  for (const line of describeLeftOut(table.leftOut)) console.error(line);
  if (!options.json) {
    printLines(formatReport(table, results, timeZone));
    return;
  }
  const warnings = results
    .flatMap(({ name, warnings }) => warnings.map((warning) => ({ column: name, ...warning })))
    .sort((a, b) => a.raised - b.raised);
  const learning = results.filter(({ watch }) => !watch?.findings.baseline).map(({ name }) => name);
  console.log(JSON.stringify({ warnings, learning }, null, 2));
}

export function backtestCommand(): Command {
  return new Command('backtest')
    .description('run early warning over a file of past readings; needs no server')
    .argument('<file>', 'CSV or XLSX, with one time column and one or more number columns')
    .option('--json', 'print the warnings as JSON')
    .option('--time-zone <name>', 'the zone of times that name none, and of the report (default: UTC)')
    .addOption(
      new Option('--date-order <order>', 'for dates such as 01/02/2026, if no date shows it').choices(
        PAST_DATE_ORDERS,
      ),
    )
    .addOption(
      new Option('--decimal-mark <mark>', 'for numbers such as 1,540, if no number shows it').choices(
        DECIMAL_MARKS,
      ),
    )
    .action(runBacktest);
}
