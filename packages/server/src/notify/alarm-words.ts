import {
  formatApart,
  metricOf,
  say,
  toParameter,
  type Language,
  type Metric,
  type Words,
} from '@thrum/domain';
import type { Alarm } from '@thrum/protocol';

export const SEVERITY_NAMES = {
  warning: say('Warning', 'Peringatan', '警告'),
  critical: say('Critical', 'Kritis', '重大'),
};

const METRIC_NAMES: Record<Metric, Words> = {
  temperature: say('Temperature', 'Suhu', '温度'),
  rms: say('RMS vibration', 'Getaran RMS', '振動RMS'),
  peak: say('Peak vibration', 'Getaran puncak', '振動ピーク'),
  sound: say('Sound', 'Suara', '騒音'),
};

const BROKER = say('MQTT broker', 'Broker MQTT', 'MQTT ブローカー');
const DISK = say("Thrum's disk", 'Disk Thrum', 'Thrum のディスク');
const diskFullIn = (days: number): Words =>
  days === 0
    ? say(
        'Full: no readings are stored',
        'Penuh: pembacaan tidak disimpan',
        '満杯のため測定値を保存できません',
      )
    : say(
        `Full within ${days === 1 ? 'a day' : `${days} days`} at this rate. Shorten retention, or add room`,
        `Penuh dalam ${days} hari dengan laju ini. Perpendek masa simpan atau tambah ruang`,
        `このままでは ${days} 日以内に満杯です。保存期間の短縮か容量の追加が必要です`,
      );
const SILENCE = {
  sensor: say('The sensor stopped reporting', 'Sensor berhenti mengirim data', 'センサーからのデータが途絶'),
  gateway: say(
    'The gateway fell silent, and its sensors with it',
    'Gateway beserta sensornya berhenti mengirim data',
    'ゲートウェイと配下のセンサーからのデータが途絶',
  ),
  broker: say(
    'Thrum lost this broker, and the sensors that report through it',
    'Thrum terputus dari broker ini beserta sensor yang melaluinya',
    'ブローカーとの接続が切れ、配下のセンサーからのデータが途絶',
  ),
};

export function subjectOf(alarm: Alarm, language: Language): string {
  const { sensor, sensor_name, gateway, gateway_name, broker } = alarm;
  const [code, name] = sensor === null ? [gateway, gateway_name] : [sensor, sensor_name];
  if (alarm.kind === 'storage') return DISK[language];
  if (code === null) return broker?.name ?? BROKER[language];
  return name && name !== code ? `${name} (${code})` : code;
}

export function describe(alarm: Alarm, language: Language): string {
  const { kind, sensor, gateway, data_index } = alarm;
  if (kind === 'storage') return diskFullIn(alarm.value ?? 0)[language];
  if (kind === 'silent')
    return SILENCE[sensor !== null ? 'sensor' : gateway !== null ? 'gateway' : 'broker'][language];
  const parameter = toParameter(data_index ?? '');
  const metric = metricOf(parameter);
  const name = metric ? METRIC_NAMES[metric][language] : parameter;
  const { value, limit, worst } = alarm;
  if (value === null || limit === null) return name;
  return describeBreach({ ...alarm, value, limit, worst: worst ?? value }, name, language);
}

/** The present value comes first, and is given once if it is also the worst. */
function describeBreach(
  { kind, value, limit, worst, latest, unit }: Alarm & Record<'value' | 'limit' | 'worst', number>,
  name: string,
  language: Language,
): string {
  const usual = (number: number): string =>
    number.toLocaleString(language, { maximumSignificantDigits: 5, useGrouping: false });
  const format = formatApart([worst, latest?.value ?? worst], limit, usual, language);
  const amount = (number: number): string => `${format(number)} ${unit}`.trim();
  const [extreme, bound, isBelow] = [amount(worst), amount(limit), value < limit];

  const reached = isBelow
    ? say(`fell to ${extreme}`, `turun ke ${extreme}`, `最小 ${extreme}`)
    : say(`reached ${extreme}`, `mencapai ${extreme}`, `最大 ${extreme}`);
  let values = `${name} ${reached[language]}`;
  if (latest) {
    const present = amount(latest.value);
    const lead = latest.fresh
      ? say(`now ${present}; `, `kini ${present}; `, `現在 ${present}、`)
      : say(`last read ${present}; `, `terakhir ${present}; `, `最終値 ${present}、`);
    values =
      latest.fresh && present === extreme
        ? `${name} ${present}`
        : `${name} ${lead[language]}${reached[language]}`;
  }
  if (kind === 'early-warning')
    return say(
      `Early warning: ${values}, ${isBelow ? 'down' : 'up'} from its usual ${bound}`,
      `Peringatan dini: ${values}, ${isBelow ? 'turun' : 'naik'} dari biasanya ${bound}`,
      `予兆：${values}（通常の ${bound} から${isBelow ? '低下' : '上昇'}）`,
    )[language];
  return say(
    `${values}, ${isBelow ? 'under its minimum' : 'over its limit'} of ${bound}`,
    `${values}, ${isBelow ? 'di bawah minimum' : 'di atas batas'} ${bound}`,
    `${values}：${isBelow ? `下限 ${bound} 未満` : `上限 ${bound} を超過`}`,
  )[language];
}
