import { readFile, stat } from 'node:fs/promises';
import { readSeries, type SeriesOptions } from '@thrum/server';
import { Command, Option } from 'commander';
import { backtestColumns } from './backtest-columns.ts';
import { leftOutLines, reportLines } from './backtest-report.ts';
import { printLines } from './running.ts';

/** The file is decoded as one string, and JavaScript has none longer than 512 MiB. */
const MAX_MEGABYTES = 500;

async function bytesOf(file: string): Promise<Buffer> {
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

async function runBacktest(file: string, options: SeriesOptions & { json?: boolean }): Promise<void> {
  checkZone(options.timeZone);
  const table = await readSeries(await bytesOf(file), options);
  const results = backtestColumns(table);
  for (const line of leftOutLines(table.leftOut)) console.error(line);
  if (!options.json) {
    printLines(reportLines(table, results, options.timeZone));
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
    .option('--time-zone <name>', 'the zone of times that name none, and of the report', 'UTC')
    .addOption(
      new Option('--date-order <order>', 'for dates such as 01/02/2026, if no date shows it').choices([
        'dmy',
        'mdy',
      ]),
    )
    .action(runBacktest);
}
