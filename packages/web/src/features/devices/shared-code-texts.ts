import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useSharedCodeTexts = defineTexts('sharedCodes', {
  en: {
    title: 'Which sensor is which?',
    lead: 'Two senders report different readings under one code. Thrum keeps both, and judges them apart.',
    question: 'Is {{code}} two sensors or one?',
    gateway: 'Gateway {{name}}',
    edgeNode: 'Sparkplug node {{name}}',
    broker: 'Broker {{name}}',
    two: 'Two sensors',
    twoLead: 'Both keep their readings and alarms. You can give each a name that says where it is.',
    nameOf: 'Name of {{code}}',
    one: 'One sensor',
    oneLead:
      'The readings, alarms, notes and datasheets of {{second}} go to {{first}}. From then on, what both senders report counts as one sensor. This cannot be undone.',
    join: 'Join them',
    failed: 'Failed to save the answer.',
    askEngineer: 'An engineer or an admin can answer this.',
  },
  id: {
    title: 'Sensor yang mana?',
    lead: 'Dua pengirim melaporkan pembacaan yang berbeda dengan satu kode. Thrum menyimpan keduanya dan menilainya secara terpisah.',
    question: 'Apakah {{code}} dua sensor atau satu?',
    gateway: 'Gateway {{name}}',
    edgeNode: 'Node Sparkplug {{name}}',
    broker: 'Broker {{name}}',
    two: 'Dua sensor',
    twoLead:
      'Keduanya mempertahankan pembacaan dan alarmnya. Anda dapat memberi masing-masing nama yang menunjukkan letaknya.',
    nameOf: 'Nama {{code}}',
    one: 'Satu sensor',
    oneLead:
      'Pembacaan, alarm, catatan, dan lembar data {{second}} dipindahkan ke {{first}}. Setelah itu, laporan kedua pengirim dihitung sebagai satu sensor. Ini tidak dapat dibatalkan.',
    join: 'Gabungkan',
    failed: 'Gagal menyimpan jawaban.',
    askEngineer: 'Teknisi atau admin dapat menjawabnya.',
  },
  ja: {
    title: 'どちらがどのセンサーですか？',
    lead: '2 つの送信元が、同じコードで異なる測定値を送っています。Thrum は両方を保存し、別々に判定しています。',
    question: '{{code}} は 2 台のセンサーですか、1 台ですか？',
    gateway: 'ゲートウェイ {{name}}',
    edgeNode: 'Sparkplug ノード {{name}}',
    broker: 'ブローカー {{name}}',
    two: '2 台のセンサー',
    twoLead: 'それぞれの測定値とアラームはそのまま残ります。設置場所がわかる名前を付けられます。',
    nameOf: '{{code}} の名前',
    one: '1 台のセンサー',
    oneLead:
      '{{second}} の測定値・アラーム・メモ・データシートを {{first}} に移します。以後、両方の送信元の値を 1 台のセンサーとして扱います。この操作は元に戻せません。',
    join: '統合する',
    failed: '回答を保存できませんでした。',
    askEngineer: 'エンジニアまたは管理者が回答できます。',
  },
});
