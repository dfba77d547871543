// Why a row cannot be imported, and what to do about it.
import { inEach, say, type Words } from '@thrum/domain';

export const REASONS = {
  failedFormula: say(
    'The formula in this cell failed. Mend it, or type the value.',
    'Rumus di sel ini gagal. Perbaiki, atau ketik nilainya.',
    'このセルの数式がエラーです。修正するか、値を入力してください。',
  ),
  date: say(
    'The spreadsheet has turned this into a date. Change the format of the cell and type it again.',
    'Lembar kerja mengubah isian ini menjadi tanggal. Ubah format selnya lalu ketik ulang.',
    '表計算ソフトが日付に変換しています。セルの書式を変更して入力し直してください。',
  ),
  lostDigits: say(
    'The spreadsheet has turned this into a number and dropped digits. Format the column as Text and type it again.',
    'Lembar kerja mengubah isian ini menjadi angka dan membuang digitnya. Format kolom sebagai Teks lalu ketik ulang.',
    '表計算ソフトが数値に変換し、桁が失われています。列の書式を文字列にして入力し直してください。',
  ),
  lostLetters: say(
    'Letters were lost when the file was saved. Save the original as CSV UTF-8 or as .xlsx.',
    'Ada huruf yang hilang saat berkas disimpan. Simpan aslinya sebagai CSV UTF-8 atau .xlsx.',
    '保存時に文字化けしています。元のファイルを CSV UTF-8 か .xlsx で保存してください。',
  ),
  flag: say('Must be yes or no.', 'Harus ya atau tidak.', '「はい」か「いいえ」を入力してください。'),
  extraCells: say(
    'This row has more cells than there are headings. Put quotation marks around any value that holds the separator, such as "2,5".',
    'Sel di baris ini lebih banyak daripada judul kolom. Apit dengan tanda petik setiap nilai yang memuat pemisah, misalnya "2,5".',
    'この行は見出しよりセルが多くなっています。区切り文字を含む値は "2,5" のように引用符で囲んでください。',
  ),
  neededByRow: say(
    'Is required by the rest of this row. Repeat it on every row; merged cells count only for their first. Delete a row of totals.',
    'Diperlukan oleh isi lain baris ini. Ulangi di setiap baris; sel gabungan hanya berlaku untuk baris pertamanya. Hapus baris jumlah.',
    'この行の他の項目に必要です。すべての行に入力してください（結合セルは先頭行のみ有効です）。合計行は削除してください。',
  ),
  needsMachine: say(
    'No sensor has this code yet. A new one needs its Area, Actuator and Actuator Type on the same row.',
    'Belum ada sensor dengan kode ini. Sensor baru memerlukan Area, Aktuator, dan Tipe Aktuator di baris yang sama.',
    'このコードのセンサーはまだありません。新しいセンサーには同じ行にエリア、アクチュエータ、アクチュエータタイプが必要です。',
  ),
  sharedName: say(
    'Several records here have this name. Rename one, or fill in the ID column from a downloaded register.',
    'Beberapa data di sini memakai nama ini. Ganti salah satunya, atau isi kolom ID dari daftar aset yang diunduh.',
    '同じ名前の登録が複数あります。名前を変更するか、ダウンロードした台帳の ID 列を入力してください。',
  ),
  temperatureOrder: say(
    'The min temperature must be below the max temperature.',
    'Suhu minimum harus di bawah suhu maksimum.',
    '最低温度は最高温度より小さくしてください。',
  ),
  strayNote: say(
    'This would be a new area with nothing in it. If the row is a note or a subheading, delete it; else give it an Actuator, or create the area on Devices.',
    'Ini akan menjadi area baru yang kosong. Jika baris ini catatan atau subjudul, hapus; jika bukan, beri Aktuator, atau buat areanya di Perangkat.',
    'この行は中身のない新しいエリアになります。注記や小見出しなら削除してください。エリアならアクチュエータを入力するか、「デバイス」で作成してください。',
  ),
  notAChoice(choices: Words[]): Words {
    const { en, id, ja } = inEach((language) => choices.map((names) => names[language]).join(', '));
    return say(
      `Must be one of: ${en}.`,
      `Harus salah satu dari: ${id}.`,
      `次のいずれかを入力してください: ${ja}`,
    );
  },
  contradicts: (row: number, value: string): Words =>
    say(
      `Row ${row} says "${value}" of the same record. Make the rows agree.`,
      `Baris ${row} menyebut "${value}" untuk data yang sama. Samakan isinya.`,
      `${row} 行目では同じ対象が「${value}」になっています。同じ値にしてください。`,
    ),
  sharedId: (row: number): Words =>
    say(
      `Row ${row} has this ID under another name or in another place. For a new record, clear the ID; to rename or move it, change all its rows.`,
      `Baris ${row} memakai ID ini dengan nama atau tempat lain. Untuk data baru, kosongkan ID; untuk mengganti nama atau memindahkan, ubah semua barisnya.`,
      `${row} 行目では同じ ID の名前か場所が異なります。新規なら ID を空にし、名前変更や移動なら該当するすべての行を変更してください。`,
    ),
  twoPlaces: (row: number): Words =>
    say(
      `Row ${row} puts this sensor in another place.`,
      `Baris ${row} menempatkan sensor ini di tempat lain.`,
      `${row} 行目ではこのセンサーの配置先が異なります。`,
    ),
  lookalike: (code: string): Words =>
    say(
      `The sensor ${code} differs from this only in letter case or in how a number is written; spreadsheets drop leading zeros. Format the column as Text and write ${code}.`,
      `Sensor ${code} hanya berbeda huruf besar-kecil atau penulisan angkanya; lembar kerja membuang nol di depan. Format kolom sebagai Teks lalu tulis ${code}.`,
      `センサー ${code} と大文字・小文字または数値の表記だけが異なります（表計算ソフトは先頭の 0 を削除します）。列の書式を文字列にして ${code} と入力してください。`,
    ),
};
