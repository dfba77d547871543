// Why a message, or a part of it, is refused. Each says what to change.
import { inEach, say, type Words } from '@thrum/domain';

const FIELDS = '100, 101, 107, temperature, rms, peak, sound, battery, signal';
const OBJECT = '{"100": 54.2, "101": 2.1}';
const ARRAY = '[{"sensor": "P101", "100": 54.2}]';
const TOPIC = 'thrum/{company key}/{gateway}/{sensor}';

const labelled = (label: Words, words: Words): Words =>
  inEach((language) => `${label[language]}: ${words[language]}`);

export const REASONS = {
  inRow: (row: number, words: Words): Words =>
    labelled(say(`Row ${row}`, `Baris ${row}`, `${row} 行目`), words),
  inField: (name: string, words: Words): Words =>
    labelled(
      inEach(() => `"${name}"`),
      words,
    ),
  sensorCode: (words: Words): Words =>
    labelled(say('The sensor code', 'Kode sensor', 'センサーコード'), words),
  gatewayCode: (words: Words): Words =>
    labelled(say('The gateway code', 'Kode gateway', 'ゲートウェイコード'), words),

  notANumber: say(
    'It is not a number. Send the number alone, with no unit; check the probe, or leave the field out.',
    'Bukan angka. Kirim angkanya saja, tanpa satuan; periksa probe, atau hilangkan kolomnya.',
    '数値ではありません。単位を付けずに数値だけを送り、プローブを確認するか、フィールドを省略してください。',
  ),
  maybeThousands: say(
    'Its comma may mark thousands. Use a decimal point.',
    'Komanya bisa berarti ribuan. Gunakan titik desimal.',
    'カンマが桁区切りの可能性があります。小数点にはピリオドを使ってください。',
  ),
  impossible: (value: number): Words =>
    say(
      `It is ${value}, which no working sensor reads. Check the probe, and the mapping's scale and unit.`,
      `Nilainya ${value}, yang tidak mungkin dibaca sensor yang sehat. Periksa probe, serta skala dan satuan pemetaan.`,
      `${value} は正常なセンサーではありえない値です。プローブと、マッピングの倍率・単位を確認してください。`,
    ),
  wrongUnit: (unit: string, units: readonly string[]): Words =>
    say(
      `Its unit ${unit} is not one of ${units.join(', ')}. An acceleration is never taken for a velocity.`,
      `Satuannya ${unit} bukan salah satu dari ${units.join(', ')}. Percepatan tidak pernah dianggap kecepatan.`,
      `単位 ${unit} は ${units.join('、')} のいずれでもありません。加速度を速度として扱うことはありません。`,
    ),
  acceleration: say(
    "It is named as an acceleration, which is never taken for a velocity. If it is a velocity, give its unit in the mapping's fields.",
    'Namanya menunjukkan percepatan, yang tidak pernah dianggap kecepatan. Jika memang kecepatan, tentukan satuannya pada kolom pemetaan.',
    '名前が加速度を示しています。加速度を速度として扱うことはありません。速度であれば、マッピングのフィールドで単位を指定してください。',
  ),
  badTime: say(
    'It cannot be read. Send Unix time or ISO 8601, or leave it out.',
    'Tidak dapat dibaca. Kirim waktu Unix atau ISO 8601, atau hilangkan.',
    '読み取れません。Unix 時刻か ISO 8601 で送るか、省略してください。',
  ),
  unknownField: say(
    `It was left out. Use one of ${FIELDS}, or declare it as a parameter of the sensor.`,
    `Dilewati. Gunakan salah satu dari ${FIELDS}, atau daftarkan sebagai parameter sensor.`,
    `無視しました。${FIELDS} のいずれかを使うか、センサーのパラメータとして登録してください。`,
  ),
  noReading: say(
    `There is no reading. Name each value one of ${FIELDS}, or declare it as a parameter of the sensor.`,
    `Tidak ada bacaan. Namai tiap nilai dengan salah satu dari ${FIELDS}, atau daftarkan sebagai parameter sensor.`,
    `測定値がありません。値の名前を ${FIELDS} のいずれかにするか、センサーのパラメータとして登録してください。`,
  ),
  noSensor: say('It names no "sensor".', 'Tidak menyebut "sensor".', '"sensor" がありません。'),

  badStatus: say(
    'The status must be online or offline.',
    'Status harus online atau offline.',
    'ステータスは online か offline にしてください。',
  ),
  brokenJson: say(
    "The payload is not a whole JSON object or array. If it was cut off, enlarge the gateway's buffer; write decimals with a point.",
    'Muatan bukan objek atau larik JSON yang utuh. Jika terpotong, perbesar buffer gateway; tulis desimal dengan titik.',
    'ペイロードが完全な JSON オブジェクトまたは配列ではありません。途中で切れている場合はゲートウェイのバッファを増やし、小数点にはピリオドを使ってください。',
  ),
  notAnArray: say(
    `The payload must be a JSON array, such as ${ARRAY}.`,
    `Muatan harus berupa larik JSON, misalnya ${ARRAY}.`,
    `ペイロードは ${ARRAY} のような JSON 配列にしてください。`,
  ),
  notAnObject: say(
    `The payload must be a JSON object, such as ${OBJECT}.`,
    `Muatan harus berupa objek JSON, misalnya ${OBJECT}.`,
    `ペイロードは ${OBJECT} のような JSON オブジェクトにしてください。`,
  ),
  badIndex: say(
    `The topic's last level must be one of ${FIELDS}, or a declared parameter.`,
    `Tingkat terakhir topik harus salah satu dari ${FIELDS}, atau parameter yang didaftarkan.`,
    `トピックの最後の階層は ${FIELDS} のいずれか、または登録済みのパラメータにしてください。`,
  ),
  tooManyRows: (limit: number): Words =>
    say(
      `The batch has over ${limit} rows. Send it in parts.`,
      `Kumpulan ini lebih dari ${limit} baris. Kirim bertahap.`,
      `バッチが ${limit} 行を超えています。分割して送信してください。`,
    ),
  tooDeep: (limit: number): Words =>
    say(
      `The payload is nested over ${limit} levels deep. Send it flatter.`,
      `Muatan bersarang lebih dari ${limit} tingkat. Kirim dengan struktur yang lebih datar.`,
      `ペイロードの入れ子が ${limit} 階層を超えています。浅い構造で送信してください。`,
    ),
  tooLarge: say(
    'The payload is over 2 MiB. Send it in parts.',
    'Muatan lebih dari 2 MiB. Kirim bertahap.',
    'ペイロードが 2 MiB を超えています。分割して送信してください。',
  ),

  unreadTopic: say(
    `Nothing reads this topic. Map it under Connect a gateway, or publish to ${TOPIC}.`,
    `Topik ini tidak dibaca. Petakan di Hubungkan gateway, atau terbitkan ke ${TOPIC}.`,
    `このトピックは読み取られません。「ゲートウェイを接続」でマッピングするか、${TOPIC} に送信してください。`,
  ),
  noCompany: say(
    "No company has the key in this topic's second level.",
    'Tidak ada perusahaan dengan kunci pada tingkat kedua topik ini.',
    'トピックの 2 階層目のキーを持つ会社がありません。',
  ),
  unforeseen: say(
    "Thrum could not read this message. The server's log has the details.",
    'Thrum tidak dapat membaca pesan ini. Rinciannya ada di log server.',
    'このメッセージを読み取れませんでした。詳細はサーバーのログにあります。',
  ),
};
