// What a broker refuses, or is refused. Each says what to change.
import { say, type Words } from '@thrum/domain';

export const REFUSALS = {
  brokerTopic: say(
    'Topics that start with $ belong to the broker.',
    'Topik yang diawali $ adalah milik broker.',
    '$ で始まるトピックはブローカー専用です。',
  ),
  ownCompanyOnly: (key: string): Words =>
    say(
      `This credential publishes only under thrum/${key}/.`,
      `Kredensial ini hanya boleh menerbitkan di bawah thrum/${key}/.`,
      `この認証情報は thrum/${key}/ 以下にのみ送信できます。`,
    ),
  ownGatewayOnly: (code: string): Words =>
    say(
      `This credential publishes only as the gateway ${code}.`,
      `Kredensial ini hanya boleh menerbitkan sebagai gateway ${code}.`,
      `この認証情報はゲートウェイ ${code} としてのみ送信できます。`,
    ),
  filterRefused: (filter: string): Words =>
    say(
      `The broker refuses Thrum's subscription to ${filter}. Allow Thrum's account to read it.`,
      `Broker menolak langganan Thrum ke ${filter}. Izinkan akun Thrum membacanya.`,
      `ブローカーが ${filter} の購読を拒否しました。Thrum のアカウントに読み取りを許可してください。`,
    ),
};
