import { inEach, say, type Words } from '@thrum/domain';
import { unreadable } from './cells.ts';

const clipped = (text: string): string => JSON.stringify(text.slice(0, 40));

export const noReadings = (): Error =>
  unreadable(
    say(
      'No readings were found. A row needs a date and time, such as 2026-01-31 14:05, and at least one number.',
      'Tidak ada pembacaan. Tiap baris perlu tanggal dan jam, misalnya 2026-01-31 14:05, serta setidaknya satu angka.',
      '測定値が見つかりません。各行に日時（例: 2026-01-31 14:05）と 1 つ以上の数値が必要です。',
    ),
  );

export const severalSheets = (names: string): Error =>
  unreadable(
    say(
      `More than one sheet holds readings (${names}). Save each as a file.`,
      `Lebih dari satu lembar memuat pembacaan (${names}). Simpan tiap lembar sebagai berkas.`,
      `複数のシートに測定値があります（${names}）。シートごとに保存してください。`,
    ),
  );

export const notATime = (row: number, text: string): Error =>
  unreadable(
    say(
      `Row ${row}: ${clipped(text)} is not a date and time. Write it like 2026-01-31 14:05.`,
      `Baris ${row}: ${clipped(text)} bukan tanggal dan jam. Tulis seperti 2026-01-31 14:05.`,
      `${row} 行目: ${clipped(text)} は日時ではありません。2026-01-31 14:05 のように入力してください。`,
    ),
  );

export function notANumber(row: number, column: string, text: string, reason: Words): Error {
  const place = say(`Row ${row}`, `Baris ${row}`, `${row} 行目`);
  return unreadable(
    inEach((language) => `${place[language]}, ${column}, ${clipped(text)}: ${reason[language]}`),
  );
}

export const tooManyCells = (row: number): Error =>
  unreadable(
    say(
      `Row ${row} has more cells than there are headings. A number with a decimal comma needs quotation marks, or semicolons between the cells.`,
      `Baris ${row} memuat lebih banyak sel daripada judul kolom. Angka berkoma desimal perlu tanda petik, atau titik koma di antara sel.`,
      `${row} 行目のセルが見出しより多くなっています。カンマを含む数値は引用符で囲むか、セルをセミコロンで区切ってください。`,
    ),
  );

export const unknownDateOrder = (example: string): Error =>
  unreadable(
    say(
      `Dates such as ${clipped(example)} can be read day first or month first. Give the date order: dmy or mdy.`,
      `Tanggal seperti ${clipped(example)} dapat dibaca hari dahulu atau bulan dahulu. Tentukan urutan tanggal: dmy atau mdy.`,
      `${clipped(example)} のような日付は、日が先とも月が先とも読めます。日付の順序（dmy または mdy）を指定してください。`,
    ),
  );

export const mixedDateOrder = (row: number): Error =>
  unreadable(
    say(
      `Row ${row} has its day and month the other way round. Write all dates like 2026-01-31.`,
      `Baris ${row} memuat hari dan bulan dengan urutan terbalik. Tulis semua tanggal seperti 2026-01-31.`,
      `${row} 行目は日と月の順序が逆です。すべての日付を 2026-01-31 のように入力してください。`,
    ),
  );

export const mixedSeries = (columns: string): Error =>
  unreadable(
    say(
      `The file seems to mix several series (see ${columns}). Give each series a column of its own.`,
      `Berkas tampaknya mencampur beberapa deret (lihat ${columns}). Beri tiap deret kolomnya sendiri.`,
      `複数の系列が混在しているようです（${columns} を参照）。系列ごとに列を分けてください。`,
    ),
  );

export const severalTimes = (column: string): Error =>
  unreadable(
    say(
      `Column ${column} gives the readings after it times of their own. Keep one time column, or save each series as a file.`,
      `Kolom ${column} memberi waktu tersendiri bagi pembacaan sesudahnya. Sisakan satu kolom waktu, atau simpan tiap deret sebagai berkas.`,
      `${column} 列に、後続の測定値用の別の時刻があります。時刻の列を 1 つにするか、系列ごとに保存してください。`,
    ),
  );
