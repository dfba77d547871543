import { msg } from '@thrum/domain';
import { CsvError, parse } from 'csv-parse/sync';
import { unreadable, type Cell, type Row } from './cells.ts';
import { readGuarded } from './text-guard.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/** The mark that a sep= line names, else the one that splits a line near the top into the most known headings. */
export function delimiterOf(text: string, countHeadings: (cells: string[]) => number): string {
  const lines = text.slice(0, 64 * 1024).split(/[\r\n]+/, 100);
  const named = /^"?sep=([^"])/i.exec(lines[0] ?? '')?.[1];
  const scores = DELIMITERS.map((mark) => Math.max(...lines.map((line) => countHeadings(line.split(mark)))));
  return named ?? DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** A spreadsheet may save a million empty rows below the last one, and DOS an end-of-file mark. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  const filler = `${delimiter} \r\n\x1a`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  while (text.charAt(end) === delimiter) end += 1;
  return text.slice(0, end);
}

/** Other programs keep a code's zeros by writing it as ="007". */
export const cellOf = (text: string): Cell => /^="([^"]*)"$/.exec(text)?.[1] ?? readGuarded(text);

/** Keeps no row itself. Rows are numbered as a spreadsheet shows them: a line break inside quotes starts none. */
export function visitCsv(text: string, delimiter: string, visit: (row: Row) => void, limit = -1): void {
  let count = 0;
  try {
    parse(withoutEmptyEnd(text, delimiter), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      // A hand-typed 6" pump has a quote that opens nothing.
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      to: limit,
      on_record: (cells, { empty_lines }) => {
        count += 1;
        visit({ number: count + empty_lines, cells: cells.map(cellOf) });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = count + 1 + Number(error.empty_lines);
    throw unreadable(msg('server-imports:file.openQuote', { row }));
  }
}

/** At most `limit` rows. */
export function readCsv(text: string, delimiter: string, limit: number): Row[] {
  const rows: Row[] = [];
  visitCsv(text, delimiter, (row) => rows.push(row), limit);
  return rows;
}
