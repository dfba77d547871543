// A long log, read a little at a time. A CSV parser lets one open quotation mark swallow the rest of a file,
// and loggers do break off in mid-line, so here each line stands or falls by itself.
import { msg } from '@thrum/domain';
import { unreadable, type Cell, type Row } from './cells.ts';
import { cellOf } from './read-csv.ts';

/** Its number is that of its first line. */
export interface Line extends Row {
  /** It has a quotation mark that is not closed, and its one cell is its text. */
  isBroken: boolean;
}

/** A few milliseconds' work. */
const PIECE_BYTES = 16 * 1024;
const MAX_LINE_LENGTH = 256 * 1024;
const MAX_LINES_IN_A_ROW = 8;
const MAY_BE_GUARDED = /['#=]/;

const ENDLESS_LINE = msg('server-imports:file.lineTooLong');

/** Whole lines, without the zeros that a power cut leaves and the end-of-file mark of DOS. */
export function* linePieces(bytes: Buffer, encoding: string): Generator<string[]> {
  const decoder = new TextDecoder(encoding);
  let rest = '';
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    const text = rest + decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true });
    // A carriage return at the end may be half of a line break.
    const lines = text.split(/\r*\n|\r(?!\r*$)/);
    rest = lines.pop() ?? '';
    if (rest.length > MAX_LINE_LENGTH) throw unreadable(ENDLESS_LINE);
    yield lines.map((line) => line.replace(/^\0+/, ''));
  }
  yield [(rest + decoder.decode()).replace(/^\0+/, '').replace('\x1a', '').replace(/\r$/, '')];
}

/** Gives null for text with a quotation mark that is not closed. One inside a cell, as in 6" pump, opens nothing. */
function splitterOf(delimiter: string): (text: string) => string[] | null {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|(?! *")([^${mark}\\n]*))(${mark}|$)`, 'y');
  return (text) => {
    if (!text.includes('"')) return text.split(delimiter);
    const cells: string[] = [];
    cell.lastIndex = 0;
    for (let found = cell.exec(text); found; found = cell.exec(text)) {
      cells.push(found[1]?.replaceAll('""', '"') ?? found[2] ?? '');
      if (!found[3]) return cells;
    }
    return null;
  };
}

export function* rowPieces(bytes: Buffer, encoding: string, delimiter: string): Generator<Line[]> {
  const split = splitterOf(delimiter);
  let waiting: string[] = [];
  let number = 1;

  function rowsBefore(end: number): Line[] {
    const rows: Line[] = [];
    let at = 0;
    while (at < end) {
      const first = waiting[at] ?? '';
      let [text, texts, length] = [first, split(first), 1];
      while (!texts && length < MAX_LINES_IN_A_ROW && at + length < waiting.length)
        texts = split((text += `\n${waiting[at + length++]}`));
      const cells: Cell[] = texts && MAY_BE_GUARDED.test(text) ? texts.map(cellOf) : (texts ?? [first]);
      rows.push({ number: number + at, cells, isBroken: !texts });
      at += texts ? length : 1;
    }
    [waiting, number] = [waiting.slice(at), number + at];
    return rows;
  }

  for (const lines of linePieces(bytes, encoding)) {
    waiting = waiting.concat(lines);
    yield rowsBefore(waiting.length - MAX_LINES_IN_A_ROW);
  }
  yield rowsBefore(waiting.length);
}
