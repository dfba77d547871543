import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useAnswerTexts = defineTexts('answers', {
  en: {
    about: 'About Thrum',
    aboutLead: 'A self-hosted, real-time monitor for industrial machines.',
    purpose: 'What it is for',
    purposeText:
      'Watching the temperature and vibration of pumps, fans, motors and other machines, so that a change is seen while there is time to act.',
    honest: 'The screen never lies',
    honestText:
      'A value that is not live does not look live. Red and yellow are kept for health and failures, and always come with a shape or a word.',
    durable: 'An acknowledged reading is never lost',
    durableText: 'Thrum acknowledges a message only after the database has committed it.',
    scope: 'What it is not',
    scopeText:
      'Thrum only watches. It controls no machine, and is no substitute for a protection or safety system.',
    faq: 'Frequently asked questions',
    faqLead: 'Short answers. The manual has the rest.',
    sensors: 'Which sensors work with Thrum?',
    sensorsText:
      'Any whose gateway can publish over MQTT, to Thrum’s topics or in its own format through a mapping. Temperature, vibration RMS and peak are judged at once; other parameters are judged against limits that you give them.',
    status: 'How is a status decided?',
    statusText:
      'Each value is compared with its thresholds, and the worst decides: Good, Satisfactory or Unsatisfactory.',
    grey: 'Why is a sensor grey?',
    greyText:
      'It has been silent for three of its reporting intervals, and at least 10 seconds. Its last values stay, with their age.',
    alarms: 'Does Thrum send alarms?',
    alarmsText:
      'Yes, by e-mail and webhook: when a limit is passed, a sensor falls silent, or a machine departs from its own baseline.',
    internet: 'Does it need the internet?',
    internetText:
      'Only to install. Fonts, icons and the manual are bundled, and readings stay in your own database.',
    access: 'I have registered. Why do I see no plant?',
    accessText: 'Registering gives access to nothing by itself. An admin of your company must admit you.',
    frozen: 'The screen says that it is not live. What now?',
    frozenText:
      'The connection check tests the API, the live socket and the broker, and says what to do about each.',
    details: 'Details',
  },
  id: {
    about: 'Tentang Thrum',
    aboutLead: 'Pemantau mesin industri waktu nyata yang berjalan di server Anda sendiri.',
    purpose: 'Kegunaannya',
    purposeText:
      'Memantau suhu dan getaran pompa, kipas, motor, dan mesin lain, agar perubahan terlihat selagi masih ada waktu untuk bertindak.',
    honest: 'Layar tidak pernah menipu',
    honestText:
      'Nilai yang tidak terkini tidak tampak terkini. Merah dan kuning hanya untuk kondisi mesin dan kegagalan, selalu disertai bentuk atau kata.',
    durable: 'Pembacaan yang dikonfirmasi tidak pernah hilang',
    durableText: 'Thrum mengonfirmasi pesan hanya setelah basis data menyimpannya.',
    scope: 'Batasannya',
    scopeText:
      'Thrum hanya memantau. Thrum tidak mengendalikan mesin, dan bukan pengganti sistem proteksi atau keselamatan.',
    faq: 'Pertanyaan yang sering diajukan',
    faqLead: 'Jawaban singkat. Selebihnya ada di panduan.',
    sensors: 'Sensor apa yang dapat dipakai dengan Thrum?',
    sensorsText:
      'Sensor apa pun yang gateway-nya dapat mengirim lewat MQTT, ke topik Thrum atau dalam formatnya sendiri melalui pemetaan. Suhu, getaran RMS, dan getaran puncak langsung dinilai; parameter lain dinilai menurut batas yang Anda tentukan.',
    status: 'Bagaimana status ditentukan?',
    statusText:
      'Setiap nilai dibandingkan dengan ambang batasnya, dan yang terburuk menentukan: Baik, Cukup, atau Buruk.',
    grey: 'Mengapa sensor berwarna abu-abu?',
    greyText:
      'Sensor itu diam selama tiga interval laporannya, dan paling sedikit 10 detik. Nilai terakhirnya tetap tampil beserta usianya.',
    alarms: 'Apakah Thrum mengirim alarm?',
    alarmsText:
      'Ya, lewat email dan webhook: saat batas terlampaui, sensor berhenti mengirim, atau mesin menyimpang dari garis dasarnya.',
    internet: 'Apakah perlu internet?',
    internetText:
      'Hanya untuk pemasangan. Fon, ikon, dan panduan sudah disertakan, dan pembacaan tetap di basis data Anda sendiri.',
    access: 'Saya sudah mendaftar. Mengapa pabrik tidak tampil?',
    accessText:
      'Pendaftaran saja belum memberi akses apa pun. Admin perusahaan Anda harus menerima Anda lebih dahulu.',
    frozen: 'Layar menyatakan koneksi terputus. Apa yang harus dilakukan?',
    frozenText:
      'Pemeriksaan koneksi menguji API, soket langsung, dan broker, lalu menyarankan tindakan untuk masing-masing.',
    details: 'Rincian',
  },
  ja: {
    about: 'Thrum について',
    aboutLead: '自社のサーバーで動かす、産業機械のリアルタイム監視システムです。',
    purpose: '目的',
    purposeText:
      'ポンプ、ファン、モーターなどの温度と振動を監視し、対処できるうちに変化に気づけるようにします。',
    honest: '画面は事実だけを示す',
    honestText:
      '最新でない値が最新のように見えることはありません。赤と黄色は設備の状態と障害にだけ使い、必ず形か言葉を添えます。',
    durable: '受信を通知した測定値は失わない',
    durableText: 'Thrum は、データベースへの保存が完了してからメッセージの受信を通知します。',
    scope: 'できないこと',
    scopeText:
      'Thrum は監視専用です。設備を制御することはなく、保護装置や安全システムの代わりにはなりません。',
    faq: 'よくある質問',
    faqLead: '詳しくはマニュアルをご覧ください。',
    sensors: 'どのセンサーを使えますか？',
    sensorsText:
      'ゲートウェイが MQTT で送信できれば使えます。独自の形式はマッピングで読み取ります。温度、振動RMS、振動ピークはすぐに判定され、その他のパラメーターは設定した範囲で判定されます。',
    status: '状態はどのように決まりますか？',
    statusText: '各値をしきい値と比較し、最も悪い結果で「良好」「注意」「異常」が決まります。',
    grey: 'センサーが灰色なのはなぜですか？',
    greyText:
      '送信間隔の 3 倍（最短 10 秒）の間、測定値が届いていません。最後の値は経過時間とともに表示されます。',
    alarms: 'アラームは送信されますか？',
    alarmsText:
      'はい。限界値を超えたとき、センサーが途絶えたとき、機械がベースラインから外れたときに、メールとWebhookで通知します。',
    internet: 'インターネット接続は必要ですか？',
    internetText:
      '導入時だけ必要です。フォント、アイコン、マニュアルは同梱され、測定値は自社のデータベースに保存されます。',
    access: '登録したのにプラントが表示されません。',
    accessText: '登録しただけでは何も閲覧できません。会社の管理者による承認が必要です。',
    frozen: '画面に「更新停止」と表示されます。',
    frozenText:
      '接続チェックで API、ライブソケット、ブローカーを確認でき、それぞれの対処方法も表示されます。',
    details: '詳細',
  },
});
