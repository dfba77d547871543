import { say, type Words } from '@thrum/domain';

/** Why a row or a cell is refused. */
export const REFUSED = {
  openQuote: say(
    'It has a quotation mark (") that is not closed.',
    'Ada tanda petik (") yang tidak ditutup.',
    '閉じられていない引用符（"）があります。',
  ),
  tooManyCells: say(
    'It has more cells than there are headings. A decimal comma needs quotation marks, or semicolons between the cells.',
    'Selnya lebih banyak daripada judul kolom. Koma desimal perlu tanda petik, atau titik koma di antara sel.',
    'セルが見出しより多くなっています。カンマを含む数値は引用符で囲むか、セルをセミコロンで区切ってください。',
  ),
  otherHeadings: say(
    'It is under headings that differ from the first ones. Save that part as a file of its own.',
    'Baris ini berada di bawah judul kolom yang berbeda dari yang pertama. Simpan bagian itu sebagai berkas tersendiri.',
    '最初と異なる見出しの下にある行です。その部分は別のファイルに保存してください。',
  ),
  notATime: say(
    'It is not a date and time. Write it like 2026-01-31 14:05.',
    'Ini bukan tanggal dan jam. Tulis seperti 2026-01-31 14:05.',
    '日時ではありません。2026-01-31 14:05 のように入力してください。',
  ),
  otherOrder: say(
    'There is no such date in the chosen order of day and month.',
    'Tanggal ini tidak ada dalam urutan hari dan bulan yang dipilih.',
    '選択した日付の順序では存在しない日付です。',
  ),
  repeatedHour: say(
    'The clocks went back, so this time came twice. Write its offset, such as +02:00.',
    'Jam dimundurkan, sehingga waktu ini terjadi dua kali. Tulis selisih zonanya, misalnya +02:00.',
    '夏時間の終了で 2 回ある時刻です。+02:00 のように時差を付けてください。',
  ),
  skippedHour: say(
    'The clocks went forward over this time. Check the time zone.',
    'Waktu ini terlewati saat jam dimajukan. Periksa zona waktunya.',
    '夏時間の開始で存在しない時刻です。タイムゾーンを確認してください。',
  ),
  wrongClock: say(
    'It is in the future, or before 2000. Check the time zone and the order of day and month.',
    'Waktunya di masa depan, atau sebelum 2000. Periksa zona waktu serta urutan hari dan bulan.',
    '未来、または 2000 年より前の日時です。タイムゾーンと日付の順序を確認してください。',
  ),
  noSensor: say('It names no sensor.', 'Tidak menyebut sensor.', 'センサーが指定されていません。'),
  noParameter: say('It names no parameter.', 'Tidak menyebut parameter.', 'パラメータが指定されていません。'),
  garbled: say(
    'Its characters cannot be read. Save the file as CSV UTF-8.',
    'Karakternya tidak terbaca. Simpan berkas sebagai CSV UTF-8.',
    '文字を読み取れません。CSV UTF-8 で保存してください。',
  ),
  gone: say(
    'This sensor was deleted, or its code is ignored. Add it again first.',
    'Sensor ini sudah dihapus, atau kodenya diabaikan. Tambahkan lagi lebih dahulu.',
    'このセンサーは削除済みか、コードが無視されています。先に追加し直してください。',
  ),
  undeclared: (sensor: string, parameter: string): Words =>
    say(
      `${sensor} has no parameter ${parameter}. Add it to the sensor first.`,
      `${sensor} tidak memiliki parameter ${parameter}. Tambahkan ke sensor lebih dahulu.`,
      `${sensor} にパラメータ ${parameter} がありません。先にセンサーに追加してください。`,
    ),
  otherUnit: (written: string, own: string): Words =>
    say(
      `It is in ${written}, and the sensor's parameter is in ${own}.`,
      `Satuannya ${written}, sedangkan parameter sensor bersatuan ${own}.`,
      `単位が ${written} ですが、センサーのパラメータは ${own} です。`,
    ),
};

/** Why a whole series is left out. */
export const LEFT_OUT = {
  unknown: say(
    'Its name is not that of a parameter. Choose one to import it.',
    'Namanya bukan nama parameter. Pilih parameter untuk mengimpornya.',
    'パラメータ名として認識できません。インポートするにはパラメータを選択してください。',
  ),
  rollup: say(
    'It sums up readings, and is not one. Choose a parameter to import it all the same.',
    'Ini rekap pembacaan, bukan pembacaan. Pilih parameter untuk tetap mengimpornya.',
    '測定値ではなく集計値です。それでもインポートするにはパラメータを選択してください。',
  ),
  byChoice: say('You chose to skip it.', 'Anda memilih melewatinya.', 'スキップが選択されています。'),
  noSensor: say(
    'The file does not say whose it is. Give its sensor.',
    'Berkas tidak menyebut pemiliknya. Isi sensornya.',
    'どのセンサーのものか不明です。センサーを指定してください。',
  ),
  acceleration: say(
    'It is an acceleration. RMS and peak are velocities, and one cannot be turned into the other.',
    'Ini percepatan. RMS dan puncak adalah kecepatan, dan keduanya tidak dapat saling dikonversi.',
    '加速度です。RMS とピークは速度であり、加速度からは換算できません。',
  ),
  unit: (unit: string): Words =>
    say(
      `${unit} is not a unit of this parameter. Choose the unit that it is in.`,
      `${unit} bukan satuan parameter ini. Pilih satuan yang dipakainya.`,
      `${unit} はこのパラメータの単位ではありません。単位を選択してください。`,
    ),
};

/** What a file leaves open. */
export const QUESTIONS = {
  date_order: (example: string): Words =>
    say(
      `Dates such as ${example} can be read in more than one way. Choose their order.`,
      `Tanggal seperti ${example} dapat dibaca dengan lebih dari satu cara. Pilih urutannya.`,
      `${example} のような日付は複数の読み方ができます。順序を選択してください。`,
    ),
  decimal_mark: (example: string): Words =>
    say(
      `Numbers such as ${example} can be read in two ways. Choose the decimal mark.`,
      `Angka seperti ${example} dapat dibaca dengan dua cara. Pilih tanda desimalnya.`,
      `${example} のような数値は 2 通りに読めます。小数点の記号を選択してください。`,
    ),
};

/** Why nothing can be done with a request. */
export const CANNOT = {
  noFile: say(
    'Choose a CSV file that is not empty.',
    'Pilih berkas CSV yang tidak kosong.',
    '空でない CSV ファイルを選択してください。',
  ),
  workbook: say(
    'This is a workbook or an archive. Save the readings as CSV.',
    'Ini buku kerja atau arsip. Simpan pembacaan sebagai CSV.',
    'ブックか圧縮ファイルです。測定値を CSV で保存してください。',
  ),
  zone: say(
    'Must be a time zone, such as Asia/Jakarta.',
    'Harus berupa zona waktu, misalnya Asia/Jakarta.',
    'Asia/Tokyo のようなタイムゾーンを指定してください。',
  ),
  tooMany: (limit: number): Words =>
    say(
      `The file has more than ${limit} columns or parameter names. Split it into several files.`,
      `Berkas memuat lebih dari ${limit} kolom atau nama parameter. Bagi menjadi beberapa berkas.`,
      `列またはパラメータ名が ${limit} 個を超えています。複数のファイルに分けてください。`,
    ),
  tooManySensors: (limit: number): Words =>
    say(
      `The file names more than ${limit} new sensors, which is all that can be added. Check its sensor column, or split it.`,
      `Berkas menyebut lebih dari ${limit} sensor baru, melebihi yang dapat ditambahkan. Periksa kolom sensornya, atau bagi berkasnya.`,
      `新しいセンサーが追加可能な ${limit} 台を超えています。センサーの列を確認するか、ファイルを分けてください。`,
    ),
  nothing: say(
    'The file has no reading that can be imported. Its preview says why.',
    'Berkas tidak memuat pembacaan yang dapat diimpor. Pratinjaunya menjelaskan sebabnya.',
    'インポートできる測定値がありません。理由はプレビューで確認できます。',
  ),
  busy: say(
    'Other large files are being read. Try again when they are done.',
    'Berkas besar lain sedang dibaca. Coba lagi setelah selesai.',
    '他の大きなファイルを処理中です。完了後にもう一度お試しください。',
  ),
};
