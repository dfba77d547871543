import { METRICS } from '@thrum/domain';
import { type AuditEntry, REGISTER_LEVELS } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { defineTexts } from '../lib/i18n/define-texts.ts';
import { useAuditTexts } from './audit-texts.ts';
import { useChannelTexts } from './channel-texts.ts';
import { useFieldTexts } from './field-texts.ts';

const FORM_FIELDS = [
  ...['area', 'device', 'actuator', 'name', 'logo', 'type', 'location', 'is_public', 'series'],
  ...['min_temperature', 'max_temperature', 'max_vibration', 'current', 'voltage', 'frequency', 'speed'],
  ...['direction', 'interface', 'pins', 'uuid', 'interval', 'interval_pinned'],
  ...['wifi_name', 'wifi_password'],
] as const;

const OTHER_FIELDS = {
  role: 'Role',
  key: 'Company key',
  time_zone: 'Time zone',
  email: 'E-mail address',
  language: 'Language',
  superadmin: 'Superadmin',
  sensor: 'Sensor',
  sensors: 'Sensors',
  unit: 'Units',
  threshold: 'Min and max',
  gateway: 'Gateway',
  use_arrival_time: 'Use arrival time',
  category: 'Category',
  description: 'Description',
  link: 'Link',
  photo: 'Photo',
  sensors_adopted: 'Sensor adopted',
  readings: 'Readings in the file',
  areas: 'Areas',
  theme: 'Theme',
  enabled: 'On',
  recipients: 'Recipients',
  url: 'Webhook address',
  host: 'Host',
  authorization: 'Authorization header',
  chat_id: 'Chat ID',
  template: 'Template',
  template_type: 'Template format',
  min_severity: 'Severity',
  shifts: 'Shifts',
  group_wait_s: 'Grouping wait (s)',
  remind_minutes: 'Remind every (min)',
  escalate_minutes: 'Escalate after (min)',
  rotation_s: 'Seconds for each area',
  alarm_sound: 'Alarm sound',
  text: 'Note',
  time: 'Time',
  raw_days: 'Days of raw readings',
  minute_days: 'Days of minute rollups',
  hour_days: 'Days of hour rollups',
  price_usd: 'Price (USD)',
  price_idr: 'Price (IDR)',
  price_jpy: 'Price (JPY)',
  out_of_service: 'Out of service',
  schedule: 'Operating schedule',
  dead_band_percent: 'Dead band (%)',
  on_delay_s: 'On delay (s)',
  off_delay_s: 'Off delay (s)',
  comment: 'Comment',
  address: 'Address',
  username: 'User name',
  preset: 'Format',
};

const useTexts = defineTexts('audit-fields', {
  en: OTHER_FIELDS,
  id: {
    role: 'Peran',
    key: 'Kunci perusahaan',
    time_zone: 'Zona waktu',
    email: 'Alamat e-mail',
    language: 'Bahasa',
    superadmin: 'Superadmin',
    sensor: 'Sensor',
    sensors: 'Sensor',
    unit: 'Satuan',
    threshold: 'Min dan maks',
    gateway: 'Gateway',
    use_arrival_time: 'Gunakan waktu diterima',
    category: 'Kategori',
    description: 'Deskripsi',
    link: 'Tautan',
    photo: 'Foto',
    sensors_adopted: 'Sensor diadopsi',
    readings: 'Pembacaan dalam berkas',
    areas: 'Area',
    theme: 'Tema',
    enabled: 'Aktif',
    recipients: 'Penerima',
    url: 'Alamat webhook',
    host: 'Host',
    authorization: 'Header Authorization',
    chat_id: 'ID obrolan',
    template: 'Templat',
    template_type: 'Format templat',
    min_severity: 'Tingkat keparahan',
    shifts: 'Sif',
    group_wait_s: 'Jeda pengelompokan (dtk)',
    remind_minutes: 'Ingatkan setiap (mnt)',
    escalate_minutes: 'Eskalasi setelah (mnt)',
    rotation_s: 'Detik untuk tiap area',
    alarm_sound: 'Bunyi alarm',
    text: 'Catatan',
    time: 'Waktu',
    raw_days: 'Hari untuk pembacaan mentah',
    minute_days: 'Hari untuk rekap per menit',
    hour_days: 'Hari untuk rekap per jam',
    price_usd: 'Harga (USD)',
    price_idr: 'Harga (IDR)',
    price_jpy: 'Harga (JPY)',
    out_of_service: 'Tidak dioperasikan',
    schedule: 'Jadwal operasi',
    dead_band_percent: 'Zona mati (%)',
    on_delay_s: 'Tunda aktif (dtk)',
    off_delay_s: 'Tunda pulih (dtk)',
    comment: 'Komentar',
    address: 'Alamat',
    username: 'Nama pengguna',
    preset: 'Format',
  },
  ja: {
    role: '権限',
    key: '会社キー',
    time_zone: 'タイムゾーン',
    email: 'メールアドレス',
    language: '言語',
    superadmin: 'スーパー管理者',
    sensor: 'センサー',
    sensors: 'センサー',
    unit: '単位',
    threshold: '最小と最大',
    gateway: 'ゲートウェイ',
    use_arrival_time: '受信時刻を使う',
    category: 'カテゴリー',
    description: '説明',
    link: 'リンク',
    photo: '写真',
    sensors_adopted: 'センサーを引き継ぎ',
    readings: 'ファイル内の測定値',
    areas: 'エリア',
    theme: 'テーマ',
    enabled: '有効',
    recipients: '宛先',
    url: 'Webhook アドレス',
    host: 'ホスト',
    authorization: 'Authorization ヘッダー',
    chat_id: 'チャット ID',
    template: 'テンプレート',
    template_type: 'テンプレートの形式',
    min_severity: '重要度',
    shifts: 'シフト',
    group_wait_s: 'まとめる待ち時間 (秒)',
    remind_minutes: '再通知の間隔 (分)',
    escalate_minutes: 'エスカレーションまで (分)',
    rotation_s: 'エリアごとの表示秒数',
    alarm_sound: 'アラーム音',
    text: 'メモ',
    time: '日時',
    raw_days: '生データの日数',
    minute_days: '分単位の集計の日数',
    hour_days: '時間単位の集計の日数',
    price_usd: '価格 (USD)',
    price_idr: '価格 (IDR)',
    price_jpy: '価格 (JPY)',
    out_of_service: '運用停止',
    schedule: '運転スケジュール',
    dead_band_percent: '不感帯 (%)',
    on_delay_s: 'オンディレイ (秒)',
    off_delay_s: 'オフディレイ (秒)',
    comment: 'コメント',
    address: 'アドレス',
    username: 'ユーザー名',
    preset: '形式',
  },
});

const isOther = (field: string): field is keyof typeof OTHER_FIELDS => Object.hasOwn(OTHER_FIELDS, field);

/** A changed field as its form labels it. Any other keeps its name in the API. */
export function useFieldName(): (field: string, kind?: AuditEntry['kind']) => string {
  const { t } = useTranslation();
  const label = useFieldTexts();
  const text = useTexts();
  const auditText = useAuditTexts();
  const channelText = useChannelTexts();
  return (field, kind) => {
    if (field === 'kind') return channelText('kind');
    if (field === 'url' && kind === 'broker') return text('address');
    if (field === 'text' && kind !== 'note') return text('comment');
    // An import counts its records, such as areas_created.
    for (const level of REGISTER_LEVELS) {
      const verb = (['create', 'update'] as const).find((one) => field === `${level}s_${one}d`);
      if (verb) return auditText(verb, { kind: auditText(level) });
    }
    const [metric, inForm] = [METRICS.find((one) => one === field), FORM_FIELDS.find((one) => one === field)];
    if (metric) return t(`metricName.${metric}`);
    if (inForm) return label(inForm);
    return isOther(field) ? text(field) : field;
  };
}
