import { defineTexts } from '../lib/i18n/define-texts.ts';

export const useGatewayTexts = defineTexts('gateway-settings', {
  en: {
    host: 'Host',
    port: 'Port',
    tlsPort: 'Port with TLS',
    topic: 'Topic',
    topicHint:
      'Keep the gateway’s own topic and format if it has them. If it asks for a topic, use this one.',
    loopback: 'This address works only on this computer. Give a gateway the server’s network address.',
    oneConnection: 'Only one gateway at a time can use this credential.',
    repeated: 'The last of {{total}}',
    mapTopic: 'Map this topic',
  },
  id: {
    host: 'Host',
    port: 'Port',
    tlsPort: 'Port dengan TLS',
    topic: 'Topik',
    topicHint:
      'Pertahankan topik dan format bawaan gateway jika ada. Jika gateway meminta topik, pakai yang ini.',
    loopback: 'Alamat ini hanya berlaku di komputer ini. Berikan alamat jaringan server kepada gateway.',
    oneConnection: 'Kredensial ini hanya dapat dipakai satu gateway pada satu waktu.',
    repeated: 'Terakhir dari {{total}}',
    mapTopic: 'Petakan topik ini',
  },
  ja: {
    host: 'ホスト',
    port: 'ポート',
    tlsPort: 'TLS ポート',
    topic: 'トピック',
    topicHint:
      'ゲートウェイ独自のトピックと形式はそのまま使えます。トピックの入力が必要な場合はこれを使ってください。',
    loopback:
      'このアドレスはこのコンピューター専用です。ゲートウェイにはサーバーのネットワークアドレスを設定してください。',
    oneConnection: 'この認証情報を同時に使えるゲートウェイは 1 台だけです。',
    repeated: '{{total}} 件中の最新',
    mapTopic: 'このトピックをマッピング',
  },
});
