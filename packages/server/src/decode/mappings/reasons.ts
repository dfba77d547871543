// Why a mapped message, or a part of it, is refused. Each says what to change.
import { say, type Words } from '@thrum/domain';

const some = (names: string[]): string =>
  names
    .slice(0, 8)
    .map((name) => name.slice(0, 60))
    .join(', ');

export const MAPPING_REASONS = {
  onlyWatched: say(
    'This topic is only watched. Choose how to read it under Connect a gateway.',
    'Topik ini hanya dipantau. Pilih cara membacanya di Hubungkan gateway.',
    'このトピックは監視のみです。「ゲートウェイを接続」で読み取り方を選んでください。',
  ),
  notJson: say(
    'The payload is not JSON, or it was cut off. Check the format and the buffer size on the gateway.',
    'Muatan bukan JSON, atau terpotong. Periksa format dan ukuran buffer di gateway.',
    'ペイロードが JSON ではないか、途中で切れています。ゲートウェイの形式とバッファサイズを確認してください。',
  ),
  telegrafFormat: say(
    'The payload is not JSON. Set data_format = "json" in Telegraf\'s MQTT output.',
    'Muatan bukan JSON. Atur data_format = "json" pada keluaran MQTT Telegraf.',
    'ペイロードが JSON ではありません。Telegraf の MQTT 出力で data_format = "json" を設定してください。',
  ),
  otherShape: (expected: string): Words =>
    say(
      `The payload is not what this preset reads, which is JSON such as ${expected}. Choose another preset, or click the fields.`,
      `Muatan tidak sesuai dengan preset ini, yang membaca JSON seperti ${expected}. Pilih preset lain, atau klik kolomnya.`,
      `このプリセットは ${expected} のような JSON を読み取ります。別のプリセットを選ぶか、フィールドをクリックしてください。`,
    ),
  nothingAt: (paths: string[]): Words =>
    say(
      `The payload has nothing at ${some(paths)}. Change the mapping's paths, or narrow its topic.`,
      `Muatan tidak berisi apa pun di ${some(paths)}. Ubah jalur pemetaan, atau persempit topiknya.`,
      `${some(paths)} に値がありません。マッピングのパスを変更するか、トピックを絞ってください。`,
    ),
  noReading: (unread: string[]): Words =>
    unread.length > 0
      ? say(
          `There is no reading. Say in the mapping's fields what these stand for: ${some(unread)}.`,
          `Tidak ada bacaan. Tentukan arti nama-nama ini pada kolom pemetaan: ${some(unread)}.`,
          `測定値がありません。マッピングのフィールドで次の名前の意味を指定してください: ${some(unread)}。`,
        )
      : say(
          "There is no reading. If this topic never has one, narrow the mapping's topic.",
          'Tidak ada bacaan. Jika topik ini memang tidak pernah berisi bacaan, persempit topik pemetaan.',
          '測定値がありません。このトピックに測定値がない場合は、マッピングのトピックを絞ってください。',
        ),
  noSensor: say(
    "A value names no sensor. Say in the mapping where the sensor's name stands.",
    'Ada nilai yang tidak menyebut sensor. Tentukan letak nama sensor pada pemetaan.',
    'センサー名のない値があります。マッピングでセンサー名の場所を指定してください。',
  ),
  badTime: say(
    "Its time cannot be read. Send Unix time or ISO 8601; for a date such as 03/04/2026, set the mapping's date order.",
    'Waktunya tidak dapat dibaca. Kirim waktu Unix atau ISO 8601; untuk tanggal seperti 03/04/2026, atur urutan tanggal pemetaan.',
    '時刻を読み取れません。Unix 時刻か ISO 8601 で送ってください。03/04/2026 のような日付にはマッピングの日付順を設定してください。',
  ),
  badQuality: say(
    "The gateway marks it as of bad quality. Check the gateway's link to the device.",
    'Gateway menandai kualitasnya buruk. Periksa sambungan gateway ke perangkat.',
    'ゲートウェイが品質不良と報告しています。ゲートウェイと機器の接続を確認してください。',
  ),
  tooMany: (rows: number, values: number): Words =>
    say(
      `The message has over ${rows} rows or ${values} values. Send it in parts.`,
      `Pesan ini lebih dari ${rows} baris atau ${values} nilai. Kirim bertahap.`,
      `メッセージが ${rows} 行または ${values} 個の値を超えています。分割して送信してください。`,
    ),
  notDecoded: say(
    "The uplink is not decoded. Give the device's profile its payload decoder on the network server.",
    'Uplink belum didekode. Pasang dekoder muatan pada profil perangkat di server jaringan.',
    'アップリンクがデコードされていません。ネットワークサーバーのデバイスプロファイルにデコーダーを設定してください。',
  ),
  otherScale: (preset: string): Words =>
    say(
      `Its numbers are on another scale. Use the preset ${preset}.`,
      `Angkanya memakai skala lain. Gunakan preset ${preset}.`,
      `数値のスケールが異なります。プリセット ${preset} を使ってください。`,
    ),
};
