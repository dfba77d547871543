import { stringify } from 'csv-stringify/sync';
import writeWorkbook, { type Cell as SheetCell } from 'write-excel-file/node';
import type { Value } from './cells.ts';
import { guard, readGuarded } from './text-guard.ts';

export interface OutgoingTable {
  sheet: string;
  columns: { heading: string; isText: boolean }[];
  rows: (Value | null)[][];
}

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** Rows below the last that are formatted as text already, so that a code typed there keeps its zeros. */
const SPARE_ROWS = 1000;
const MAX_COLUMN_WIDTH = 40;

export function writeCsv(rows: OutgoingTable['rows']): Buffer {
  return Buffer.from(
    stringify(rows, {
      // Without the mark, Excel reads UTF-8 in the computer's own code page.
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /^\s|\s$|[;\t\r\n]/,
      cast: { string: guard, boolean: (flag) => (flag ? 'TRUE' : 'FALSE') },
    }),
  );
}

/** XML cannot hold every character, so XLSX spells some as _x000D_, and must then spell that spelling too. */
const escaped = (text: string): string =>
  text.replace(
    /_(?=x[\da-f]{4})|(?![\t\n])[\p{Cc}\ufdd0-\ufdef\ufffd-\uffff]/giu,
    (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );

/** A cell of type text is never a formula, so it needs a guard only where reading would take one off. */
function textCell(text: string): SheetCell {
  return { type: String, format: '@', value: escaped(readGuarded(text) === text ? text : guard(text)) };
}

/** Japanese letters are twice as wide as Latin ones. */
const widthOf = (value: Value | null | undefined): number =>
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
    const widest = rows.reduce((most, row) => Math.max(most, widthOf(row[index])), widthOf(heading));
    return { width: Math.min(MAX_COLUMN_WIDTH, Math.max(widest + 3, 14)) };
  });
  return writeWorkbook(data, { sheet, columns: widths, stickyRowsCount: 1 }).toBuffer();
}

/** No text in it becomes a formula, and `readTable` gives every text back as it was. */
export async function writeTable(format: keyof typeof MEDIA_TYPES, table: OutgoingTable): Promise<Buffer> {
  return format === 'csv'
    ? writeCsv([table.columns.map(({ heading }) => heading), ...table.rows])
    : writeXlsx(table);
}
