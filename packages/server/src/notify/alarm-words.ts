import { metricOf, say, toParameter, type Language, type Metric, type Words } from '@thrum/domain';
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
  if (code === null) return broker?.name ?? BROKER[language];
  return name && name !== code ? `${name} (${code})` : code;
}

export function describe(alarm: Alarm, language: Language): string {
  const { kind, sensor, gateway, data_index, unit } = alarm;
  if (kind === 'silent')
    return SILENCE[sensor !== null ? 'sensor' : gateway !== null ? 'gateway' : 'broker'][language];
  const parameter = toParameter(data_index ?? '');
  const metric = metricOf(parameter);
  const name = metric ? METRIC_NAMES[metric][language] : parameter;
  if (alarm.value === null || alarm.limit === null) return name;

  const amount = (number: number): string =>
    `${number.toLocaleString(language, { maximumSignificantDigits: 5, useGrouping: false })} ${unit}`.trim();
  const [now, limit, isBelow] = [
    `${name} ${amount(alarm.value)}`,
    amount(alarm.limit),
    alarm.value < alarm.limit,
  ];
  if (kind === 'early-warning')
    return say(
      `Early warning: ${now}, ${isBelow ? 'down' : 'up'} from its usual ${limit}`,
      `Peringatan dini: ${now}, ${isBelow ? 'turun' : 'naik'} dari biasanya ${limit}`,
      `予兆：${now}（通常の ${limit} から${isBelow ? '低下' : '上昇'}）`,
    )[language];
  return say(
    `${now}, ${isBelow ? 'under its minimum' : 'over its limit'} of ${limit}`,
    `${now}, ${isBelow ? 'di bawah minimum' : 'di atas batas'} ${limit}`,
    `${now}：${isBelow ? `下限 ${limit} 未満` : `上限 ${limit} を超過`}`,
  )[language];
}
