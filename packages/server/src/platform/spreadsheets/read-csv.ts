// Reads a CSV file that a person saved. The file is small and its quoting may be sloppy, but an unclosed quote is an error.
import { pipeline } from 'node:stream/promises';
import { msg } from '@thrum/domain';
import { CsvError, parse } from 'csv-parse';
import { shareTurn } from '../turns.ts';
import { unreadableFile, type Cell, type Row } from './cells.ts';
import { unescapeCell } from './escape-cell.ts';

const BYTES_PER_PIECE = 16 * 1024;
const DELIMITERS = [',', ';', '\t', '|'];

/** A `sep=` line decides. Otherwise the delimiter wins that gives a line near the top the highest score. */
export function detectDelimiter(text: string, score: (cells: string[]) => number): string {
  const lines = text.slice(0, 64 * 1024).split(/[\r\n]+/, 100);
  const declared = /^"?sep=([^"])/i.exec(lines[0] ?? '')?.[1];
  const scores = DELIMITERS.map((mark) => Math.max(...lines.map((line) => score(line.split(mark)))));
  return declared ?? DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** A spreadsheet may save a million empty rows below the last one, and DOS adds an end-of-file mark. */
function trimEmptyRows(text: string, delimiter: string): string {
  const filler = `${delimiter} \r\n\x1a`;
  let end = text.length;
  while (end > 0 && filler.includes(text.charAt(end - 1))) end -= 1;
  while (text.charAt(end) === delimiter) end += 1;
  return text.slice(0, end);
}

/** Other programs keep a code's leading zeros by writing it as ="007". */
export const toCell = (text: string): Cell => /^="([^"]*)"$/.exec(text)?.[1] ?? unescapeCell(text);

async function* piecesOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += BYTES_PER_PIECE) {
    await shareTurn();
    yield bytes.subarray(start, start + BYTES_PER_PIECE);
  }
}

/** Rows are numbered as a spreadsheet shows them: a line break inside quotes starts no new row. */
export async function readCsv(text: string, delimiter: string, maxRows: number): Promise<Row[]> {
  const rows: Row[] = [];
  try {
    const parser = parse({
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      // A hand-typed 6" pump has a quote that opens nothing.
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      to: maxRows,
      on_record: (cells, { empty_lines }) => {
        rows.push({ number: rows.length + 1 + empty_lines, cells: cells.map(toCell) });
        return null;
      },
    });
    await pipeline(piecesOf(Buffer.from(trimEmptyRows(text, delimiter))), parser.resume());
  } catch (error) {
    // At its limit the parser closes, which the stream reports as a failure.
    if (rows.length === maxRows) return rows;
    if (!(error instanceof CsvError)) throw error;
    const row = rows.length + 1 + Number(error.empty_lines);
    throw unreadableFile(msg('server-imports:file.openQuote', { row }));
  }
  return rows;
}
