import { stringify } from 'csv-stringify/sync';
import writeWorkbook, { type Cell as SheetCell } from 'write-excel-file/node';
import type { Value } from './cells.ts';
import { escapeCell, unescapeCell } from './escape-cell.ts';

export interface OutgoingTable {
  sheet: string;
  columns: { heading: string; isText: boolean }[];
  rows: (Value | null)[][];
}

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** This many empty rows are formatted as text, so that a code typed there keeps its leading zeros. */
const SPARE_ROWS = 1000;
const MAX_COLUMN_WIDTH = 40;

export function writeCsv(rows: OutgoingTable['rows']): Buffer {
  return Buffer.from(
    stringify(rows, {
      // Without a byte order mark, Excel reads UTF-8 in the computer's own code page.
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /^\s|\s$|[;\t\r\n]/,
      cast: { string: escapeCell, boolean: (flag) => (flag ? 'TRUE' : 'FALSE') },
    }),
  );
}

/** XLSX writes a character that XML cannot hold as _x000D_, so text that looks like that must be escaped too. */
const escapeXml = (text: string): string =>
  text.replace(
    /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\ufdd0-\ufdef\ufffd-\uffff]/giu,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** A text cell is never a formula, so it is escaped only if reading would remove an apostrophe from it. */
function textCell(text: string): SheetCell {
  return {
    type: String,
    format: '@',
    value: escapeXml(unescapeCell(text) === text ? text : escapeCell(text)),
  };
}

/** Japanese letters are twice as wide as Latin ones. */
const displayWidth = (value: Value | null | undefined): number =>
  String(value ?? '').replace(/[^ -ɏ]/g, '..').length;

function writeXlsx({ sheet, columns, rows }: OutgoingTable): Promise<Buffer> {
  const spare = Array.from({ length: SPARE_ROWS }, (): Value[] => []);
  const data = [
    columns.map(({ heading }): SheetCell => ({ value: heading, fontWeight: 'bold' })),
    ...[...rows, ...spare].map((row) =>
      columns.map(({ isText }, index) => {
        const value = row[index] ?? null;
        return typeof value === 'string' || (isText && value === null) ? textCell(value ?? '') : value;
      }),
    ),
  ];
  const widths = columns.map(({ heading }, index) => {
    const widest = rows.reduce((max, row) => Math.max(max, displayWidth(row[index])), displayWidth(heading));
    return { width: Math.min(MAX_COLUMN_WIDTH, Math.max(widest + 3, 14)) };
  });
  return writeWorkbook(data, { sheet, columns: widths, stickyRowsCount: 1 }).toBuffer();
}

/** No text becomes a formula, and `readTable` returns every text as it was written. */
export async function writeTable(format: keyof typeof MEDIA_TYPES, table: OutgoingTable): Promise<Buffer> {
  return format === 'csv'
    ? writeCsv([table.columns.map(({ heading }) => heading), ...table.rows])
    : writeXlsx(table);
}
