import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useSolutionTexts = defineTexts('solutions', {
  en: {
    solutions: 'Solutions',
    manual: 'Read the manual',
    wall: 'For the control room',
    wallLead: 'The whole plant on one screen, quiet until something is wrong.',
    tiles: 'The worst first',
    tilesText:
      'A wall display puts the worst machines first, rolls a large plant up to its areas, and shows each in turn.',
    stale: 'Old data looks old',
    staleText:
      'A silent sensor turns grey and shows its age. If the connection drops, a banner says so until it is back.',
    screens: 'Any screen with a browser',
    screensText:
      'Open /wall on a TV and enter its code in Settings. It needs no sign-in, and can change nothing.',
    engineer: 'For maintenance engineers',
    engineerLead: 'Your machines, your limits, and every reading behind a status.',
    limits: 'Limits at any level',
    limitsText:
      'Set thresholds for the company, an area, a machine or one sensor, and see where each value comes from.',
    trends: 'Trends that keep spikes',
    trendsText:
      'Every chart keeps the minimum and maximum at any zoom, so a short peak is never averaged away.',
    register: 'From spreadsheet to label',
    registerText:
      'Import the asset register from CSV or Excel, attach datasheets, and print QR labels that open a sensor on a phone.',
    developer: 'For developers',
    developerLead: 'Open protocols in, open protocols out.',
    mqtt: 'One MQTT message',
    mqttText:
      'Publish JSON to a topic and the sensor appears. A message that Thrum cannot use is listed with the reason.',
    api: 'HTTP and Socket.IO',
    apiText:
      'The web client uses the same API that you can. It is described at /api/openapi.json, and takes API keys.',
    sql: 'History in plain SQL',
    sqlText:
      'Minute and hour summaries are ordinary columns in SQLite or PostgreSQL, which any SQL tool can read.',
  },
  id: {
    solutions: 'Solusi',
    manual: 'Baca panduan',
    wall: 'Untuk ruang kendali',
    wallLead: 'Seluruh pabrik dalam satu layar, tenang sampai ada yang bermasalah.',
    tiles: 'Yang terburuk dahulu',
    tilesText:
      'Layar dinding menaruh mesin terburuk di depan, merangkum pabrik besar per area, dan menampilkannya bergiliran.',
    stale: 'Data usang terlihat usang',
    staleText:
      'Sensor yang diam menjadi abu-abu dan menampilkan usia datanya. Jika koneksi putus, pemberitahuan tampil sampai pulih.',
    screens: 'Layar apa pun yang berperamban',
    screensText:
      'Buka /wall di TV dan masukkan kodenya di Pengaturan. Tidak perlu masuk, dan tidak dapat mengubah apa pun.',
    engineer: 'Untuk teknisi pemeliharaan',
    engineerLead: 'Mesin Anda, batas Anda, dan setiap pembacaan di balik sebuah status.',
    limits: 'Batas di setiap tingkat',
    limitsText:
      'Atur ambang batas untuk perusahaan, area, mesin, atau satu sensor, dan lihat asal setiap nilainya.',
    trends: 'Tren yang menjaga lonjakan',
    trendsText:
      'Setiap grafik mempertahankan minimum dan maksimum pada rentang apa pun, sehingga lonjakan singkat tidak hilang dalam rata-rata.',
    register: 'Dari lembar kerja ke label',
    registerText:
      'Impor daftar aset dari CSV atau Excel, lampirkan lembar data, dan cetak label QR yang membuka sensor di ponsel.',
    developer: 'Untuk pengembang',
    developerLead: 'Masuk dan keluar lewat protokol terbuka.',
    mqtt: 'Satu pesan MQTT',
    mqttText:
      'Kirim JSON ke sebuah topik, dan sensornya tampil. Pesan yang tidak dapat dipakai dicatat beserta alasannya.',
    api: 'HTTP dan Socket.IO',
    apiText:
      'Klien web memakai API yang juga dapat Anda pakai. API ini dijelaskan di /api/openapi.json dan menerima kunci API.',
    sql: 'Riwayat dalam SQL biasa',
    sqlText:
      'Ringkasan per menit dan per jam berupa kolom biasa di SQLite atau PostgreSQL, yang dapat dibaca alat SQL apa pun.',
  },
  ja: {
    solutions: 'ソリューション',
    manual: 'マニュアルを読む',
    wall: '監視室向け',
    wallLead: 'プラント全体をひとつの画面に。異常があるときだけ目立ちます。',
    tiles: '異常を先頭に',
    tilesText:
      'ウォールディスプレイは状態の悪い設備を先頭に並べ、大きなプラントはエリア単位にまとめて順に表示します。',
    stale: '古いデータは古いと分かる',
    staleText:
      '応答のないセンサーは灰色になり、経過時間を表示します。接続が切れると、復旧するまでバナーで知らせます。',
    screens: 'ブラウザーがあればどの画面でも',
    screensText:
      'テレビで /wall を開き、表示されたコードを設定画面で入力します。ログインは不要で、何も変更できません。',
    engineer: '保全エンジニア向け',
    engineerLead: '自社の設備と基準で判定し、根拠となる測定値まで確認できます。',
    limits: 'どの階層でもしきい値を設定',
    limitsText: '会社、エリア、設備、センサーごとにしきい値を設定でき、各値の継承元も分かります。',
    trends: 'スパイクを残すトレンド',
    trendsText: 'どの表示範囲でも最小値と最大値を保持するため、短いピークが平均に埋もれません。',
    register: '台帳からラベルまで',
    registerText:
      'CSV や Excel から設備台帳を取り込み、データシートを添付し、スマートフォンでセンサーを開ける QR ラベルを印刷できます。',
    developer: '開発者向け',
    developerLead: '入力も出力もオープンなプロトコルです。',
    mqtt: 'MQTT メッセージひとつで',
    mqttText:
      'トピックに JSON を送るだけでセンサーが表示されます。処理できないメッセージは理由とともに一覧に残ります。',
    api: 'HTTP と Socket.IO',
    apiText:
      'ウェブクライアントと同じ API を利用できます。仕様は /api/openapi.json にあり、API キーに対応しています。',
    sql: 'SQL で読める履歴',
    sqlText:
      '分・時間ごとの集計は SQLite または PostgreSQL の通常の列なので、どの SQL ツールからでも読めます。',
  },
});
