import { msg } from '@thrum/domain';
import readWorkbook from 'read-excel-file/node';
import { ApiError } from '../http/api-error.ts';
import { tooLarge, unreadable, type Cell, type Row } from './cells.ts';
import { readGuarded } from './text-guard.ts';
import { storeZip, unzip } from './zip.ts';

const MAX_UNPACKED_BYTES = 64 * 1024 * 1024;
/** The library fills every sheet out to its last row and column. */
const MAX_CELLS = 4_000_000;

const TOO_LARGE = msg('server-imports:file.workbookTooLarge');
const DAMAGED = msg('server-imports:file.workbookDamaged');

const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
const FAILED_CELL = /(<(?:\w+:)?c\s[^<>]*?\bt=")e"/g;

/** Formatting often runs to the last row. And the library would read a failed formula as an empty cell. */
const tidied = (sheet: string): string =>
  sheet.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '').replace(FAILED_CELL, '$1str"');

/** How many cells a sheet spans. An empty row costs memory too, so each counts as at least 16. */
function spanOf(sheet: string): number {
  let [rows, lastRow, lastColumn] = [0, 0, 16];
  for (const [tag, name] of sheet.matchAll(/<(?:[^\s<>:]+:)?(row|c)[\s/>][^<]*/g)) {
    if (name === 'row') rows += 1;
    for (const [, address = ''] of tag.matchAll(/\br\s*=\s*["']([^"']*)/g)) {
      const [, letters = '', row = Infinity] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
      lastRow = Math.max(lastRow, Number(row));
      lastColumn = Math.max(
        lastColumn,
        Buffer.from(letters).reduce((sum, code) => sum * 26 + code - 64, 0),
      );
    }
  }
  return Math.max(rows, lastRow) * lastColumn;
}

/** The workbook packed anew, so that the library is given only what has been measured. */
async function bounded(bytes: Buffer): Promise<Buffer> {
  const parts = await unzip(bytes, /\.xml(\.rels)?$/, MAX_UNPACKED_BYTES);
  if (!parts) throw tooLarge(TOO_LARGE);
  let cells = 0;
  for (const [name, part] of parts) {
    if (!part.includes('sheetData')) continue;
    const sheet = tidied(part.toString());
    if ((cells += spanOf(sheet)) > MAX_CELLS) throw tooLarge(TOO_LARGE);
    parts.set(name, Buffer.from(sheet));
  }
  return storeZip(parts);
}

function cellOf(value: unknown): Cell {
  return typeof value === 'string' ? readGuarded(value) : (value as Cell);
}

export async function readXlsx(bytes: Buffer): Promise<{ sheet: string; rows: Row[] }[]> {
  try {
    const sheets = await readWorkbook(await bounded(bytes), { trim: false });
    return sheets.map(({ sheet, data }) => ({
      sheet,
      rows: data.map((cells, index) => ({ number: index + 1, cells: cells.map(cellOf) })),
    }));
  } catch (error) {
    throw error instanceof ApiError ? error : unreadable(DAMAGED);
  }
}
