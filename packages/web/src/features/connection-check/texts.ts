import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useCheckTexts = defineTexts('connection-check', {
  en: {
    title: 'Connection check',
    lead: 'Tests the way from this browser to Thrum, and from Thrum to its broker.',
    again: 'Check again',
    api: 'API',
    socket: 'Live socket',
    broker: 'MQTT broker',
    apiWell: 'The server answered in {{ms}} ms.',
    apiSilent:
      'The server did not answer. Check this device’s network, that Thrum is running, and that any proxy passes /api on to it.',
    apiStorage:
      'The server answers, but cannot store readings. Check that the database is running and that its disk has room.',
    websocket: 'Connected over WebSocket.',
    polling:
      'Connected over HTTP long polling, because WebSocket is blocked. Screens stay live, with more traffic. Let the proxy or firewall pass WebSocket upgrades on /socket.io.',
    signInToTest: 'Sign in and choose a company to test live frames too.',
    frames: 'Live frames arrive.',
    socketSilent:
      'Neither WebSocket nor long polling got through. Let the proxy or firewall pass /socket.io on to Thrum.',
    socketRefused:
      'The socket reached the server, which did not accept this sign-in. Sign in again; if that does not help, look in the server’s log.',
    noFrames:
      'The socket connected, but no live frame came. Turn off response buffering for /socket.io in the proxy.',
    brokerWell: 'Thrum is subscribed. If a sensor is missing, look under Rejected messages in Settings.',
    brokerDown:
      'Thrum cannot reach its broker, so no readings arrive. Check that the broker is running, and the address and account in THRUM_MQTT_URL.',
    brokerUnknown: 'Only the API can tell, and it did not answer.',
  },
  id: {
    title: 'Pemeriksaan koneksi',
    lead: 'Menguji jalur dari peramban ini ke Thrum, dan dari Thrum ke brokernya.',
    again: 'Periksa lagi',
    api: 'API',
    socket: 'Soket langsung',
    broker: 'Broker MQTT',
    apiWell: 'Server menjawab dalam {{ms}} ms.',
    apiSilent:
      'Server tidak menjawab. Periksa jaringan perangkat ini, pastikan Thrum berjalan, dan pastikan proksi meneruskan /api kepadanya.',
    apiStorage:
      'Server menjawab, tetapi tidak dapat menyimpan pembacaan. Pastikan basis data berjalan dan disknya belum penuh.',
    websocket: 'Terhubung lewat WebSocket.',
    polling:
      'Terhubung lewat HTTP long polling karena WebSocket diblokir. Layar tetap terkini, dengan lalu lintas lebih besar. Izinkan upgrade WebSocket pada /socket.io di proksi atau firewall.',
    signInToTest: 'Masuk dan pilih perusahaan untuk menguji data langsung juga.',
    frames: 'Data langsung diterima.',
    socketSilent:
      'WebSocket maupun long polling tidak tersambung. Pastikan proksi atau firewall meneruskan /socket.io ke Thrum.',
    socketRefused:
      'Soket mencapai server, tetapi sesi ini ditolak. Masuk kembali; jika masih gagal, periksa log server.',
    noFrames:
      'Soket terhubung, tetapi tidak ada data langsung. Matikan penyanggaan respons untuk /socket.io di proksi.',
    brokerWell:
      'Thrum sudah berlangganan. Jika ada sensor yang tidak tampil, lihat pesan yang ditolak di Pengaturan.',
    brokerDown:
      'Thrum tidak dapat menjangkau brokernya, sehingga tidak ada pembacaan masuk. Pastikan broker berjalan, lalu periksa alamat dan akun di THRUM_MQTT_URL.',
    brokerUnknown: 'Hanya API yang dapat memastikannya, dan API tidak menjawab.',
  },
  ja: {
    title: '接続チェック',
    lead: 'このブラウザーから Thrum へ、Thrum からブローカーへの経路を確認します。',
    again: '再チェック',
    api: 'API',
    socket: 'ライブソケット',
    broker: 'MQTT ブローカー',
    apiWell: 'サーバーは {{ms}} ms で応答しました。',
    apiSilent:
      'サーバーが応答しません。この端末のネットワーク、Thrum が起動していること、プロキシが /api を転送していることを確認してください。',
    apiStorage:
      'サーバーは応答しますが、測定値を保存できません。データベースの稼働状況とディスクの空きを確認してください。',
    websocket: 'WebSocket で接続しました。',
    polling:
      'WebSocket が遮断されているため、HTTP ロングポーリングで接続しました。画面は更新されますが、通信量が増えます。プロキシやファイアウォールで /socket.io の WebSocket を許可してください。',
    signInToTest: 'ログインして会社を選ぶと、ライブデータの受信も確認できます。',
    frames: 'ライブデータを受信できています。',
    socketSilent:
      'WebSocket でもロングポーリングでも接続できません。プロキシやファイアウォールが /socket.io を Thrum に転送するようにしてください。',
    socketRefused:
      'サーバーには届きましたが、このログインは受け付けられませんでした。再度ログインし、解決しない場合はサーバーのログを確認してください。',
    noFrames:
      '接続しましたが、ライブデータが届きません。プロキシで /socket.io の応答バッファリングを無効にしてください。',
    brokerWell:
      'Thrum は購読中です。センサーが表示されない場合は、設定で拒否されたメッセージを確認してください。',
    brokerDown:
      'Thrum がブローカーに接続できず、測定値が届きません。ブローカーの稼働状況と、THRUM_MQTT_URL のアドレスとアカウントを確認してください。',
    brokerUnknown: 'API が応答しないため確認できません。',
  },
});
