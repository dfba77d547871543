import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useHomeTexts = defineTexts('home', {
  en: {
    unheard: 'Waiting for a first reading',
    unheardLead: 'Publish to the topic on the card, with your gateway’s code in place of {gateway}.',
    setUp: 'Left to set up',
    'time-zone-unset': 'Set the company’s time zone',
    'unplaced-sensors': 'Sensors on no actuator: {{total}}',
    'gateway-clocks': 'Gateways with a wrong or late clock: {{total}}',
  },
  id: {
    unheard: 'Menunggu pembacaan pertama',
    unheardLead: 'Kirim ke topik pada kartu, dengan kode gateway Anda sebagai pengganti {gateway}.',
    setUp: 'Belum diatur',
    'time-zone-unset': 'Atur zona waktu perusahaan',
    'unplaced-sensors': 'Sensor yang belum dipasang di aktuator: {{total}}',
    'gateway-clocks': 'Gateway dengan jam salah atau terlambat: {{total}}',
  },
  ja: {
    unheard: '最初の測定値を待っています',
    unheardLead: '{gateway} をゲートウェイのコードに置き換えて、カードのトピックに送信してください。',
    setUp: '未完了の設定',
    'time-zone-unset': '会社のタイムゾーンを設定',
    'unplaced-sensors': 'アクチュエータに未配置のセンサー: {{total}} 台',
    'gateway-clocks': '時計の異常・遅延があるゲートウェイ: {{total}} 台',
  },
});
