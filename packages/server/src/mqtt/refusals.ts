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
  packetTooLarge: say(
    'The packet is over 16 MiB (256 KiB unless it is a message), so its connection was closed. Send it in parts of up to 2 MiB.',
    'Paket lebih dari 16 MiB (256 KiB jika bukan pesan), sehingga koneksinya ditutup. Kirim bertahap, paling besar 2 MiB.',
    'パケットが 16 MiB（メッセージ以外は 256 KiB）を超えたため、接続を閉じました。2 MiB 以下に分割して送信してください。',
  ),
  tooFast: (limit: number): Words =>
    say(
      `This connection sends over ${limit} messages a second, so it is slowed. Nothing is lost. Send batches, or raise THRUM_MAX_MESSAGE_RATE.`,
      `Koneksi ini mengirim lebih dari ${limit} pesan per detik, sehingga diperlambat. Tidak ada yang hilang. Kirim per kumpulan, atau naikkan THRUM_MAX_MESSAGE_RATE.`,
      `この接続は毎秒 ${limit} 件を超えて送信しているため、速度を抑えています。データは失われません。バッチで送るか、THRUM_MAX_MESSAGE_RATE を上げてください。`,
    ),
  tooManyRetained: say(
    'The message was read but not retained: a company may retain 50,000, or 32 MiB. Publish without the retain flag.',
    'Pesan dibaca tetapi tidak ditahan: batas tiap perusahaan 50.000 pesan atau 32 MiB. Terbitkan tanpa tanda retain.',
    'メッセージは読み取りましたが、保持していません。上限は会社ごとに 50,000 件または 32 MiB です。retain なしで送信してください。',
  ),
  tooManySubscriptions: say(
    'A connection may have 1,000 subscriptions, each of up to 1,024 characters. Use + and # to have fewer.',
    'Satu koneksi boleh memiliki 1.000 langganan, masing-masing hingga 1.024 karakter. Gunakan + dan # agar lebih sedikit.',
    '購読は 1 接続につき 1,000 件、各 1,024 文字までです。+ や # を使って減らしてください。',
  ),
  filterRefused: (filter: string): Words =>
    say(
      `The broker refuses Thrum's subscription to ${filter}. Allow Thrum's account to read it.`,
      `Broker menolak langganan Thrum ke ${filter}. Izinkan akun Thrum membacanya.`,
      `ブローカーが ${filter} の購読を拒否しました。Thrum のアカウントに読み取りを許可してください。`,
    ),
};
