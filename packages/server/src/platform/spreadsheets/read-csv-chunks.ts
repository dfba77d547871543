// Reads a long log in chunks. Given the whole file, a CSV parser lets one open quotation mark swallow all later
// rows, and loggers do break off in mid-line. So the parser gets one line at a time. It is Papa Parse, because
// csv-parse takes seven times as long.
import { msg } from '@thrum/domain';
import Papa from 'papaparse';
import { unreadableFile, type Cell, type Row } from './cells.ts';
import { toCell } from './read-csv.ts';

/** One chunk takes a few milliseconds to process. */
const CHUNK_BYTES = 16 * 1024;
const MAX_LINE_LENGTH = 256 * 1024;
/** A quoted cell may hold line breaks. A quote that stays open for longer than this counts as never closed. */
const MAX_LINES_PER_ROW = 8;
const MAY_BE_ESCAPED = /['#=]/;
/** Papa Parse allows no spaces before an opening quote, or after the last closing one. */
const SPACES_OUTSIDE_QUOTES = /(?<=^|[,;\t|]) +(?="[^",;\t|])|(?<=") +$/g;

/** Yields whole lines, without the NULs that a power cut leaves and without the end-of-file mark of DOS. */
export function* readLineChunks(bytes: Buffer, encoding: string): Generator<string[]> {
  const decoder = new TextDecoder(encoding);
  let rest = '';
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const text = rest + decoder.decode(bytes.subarray(at, at + CHUNK_BYTES), { stream: true });
    // A carriage return at the end of a chunk may be the first half of a line break.
    const lines = text.split(/\r*\n|\r(?!\r*$)/);
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) throw unreadableFile(msg('server-imports:file.lineTooLong'));
    yield lines.map((line) => line.replace(/^\0+/, ''));
  }
  yield [(rest + decoder.decode()).replace(/^\0+/, '').replace('\x1a', '').replace(/\r$/, '')];
}

/** A row gets the number of its first line. */
export function* readRowChunks(bytes: Buffer, encoding: string, delimiter: string): Generator<Row[]> {
  const parser = new Papa.Parser({ delimiter, newline: '\n' });
  let pending: string[] = [];
  let firstNumber = 1;

  /** Returns the row that starts at this line, or null if its quotes do not pair up. */
  function parseRow(at: number): { cells: Cell[]; lineCount: number } | null {
    let text = pending[at] ?? '';
    for (let lineCount = 1; ; lineCount += 1) {
      const tidied = text.includes('"') ? text.replace(SPACES_OUTSIDE_QUOTES, '') : text;
      const { data, errors } = parser.parse(tidied, 0, false) as Papa.ParseResult<string[]>;
      const [texts = []] = data;
      if (!errors[0]) return { cells: MAY_BE_ESCAPED.test(text) ? texts.map(toCell) : texts, lineCount };
      const next = pending[at + lineCount];
      if (errors[0].code !== 'MissingQuotes' || next === undefined || lineCount === MAX_LINES_PER_ROW)
        return null;
      text += `\n${next}`;
    }
  }

  function takeRows(end: number): Row[] {
    const rows: Row[] = [];
    let at = 0;
    while (at < end) {
      const row = parseRow(at);
      rows.push({ number: firstNumber + at, cells: row?.cells ?? [pending[at] ?? ''], hasOpenQuote: !row });
      at += row?.lineCount ?? 1;
    }
    [pending, firstNumber] = [pending.slice(at), firstNumber + at];
    return rows;
  }

  for (const lines of readLineChunks(bytes, encoding)) {
    pending = pending.concat(lines);
    yield takeRows(pending.length - MAX_LINES_PER_ROW);
  }
  yield takeRows(pending.length);
}
