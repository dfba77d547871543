// Why a message did not arrive. These are stored, shown and logged, so none holds a secret.
import { inEach, say, type Words } from '@thrum/domain';

export interface Failure {
  problem: Words;
  /** Trying again cannot help. */
  isFinal?: boolean;
  /** The receiver has asked to be sent nothing for this long. */
  retryAfterMs?: number;
}

export const PROBLEMS = {
  privateAddress: say(
    'This address is on a local or private network. Whoever runs Thrum can allow it with THRUM_WEBHOOK_NETWORKS.',
    'Alamat ini berada di jaringan lokal atau privat. Pengelola Thrum dapat mengizinkannya dengan THRUM_WEBHOOK_NETWORKS.',
    'ローカルまたはプライベートネットワークのアドレスです。Thrum の運用者が THRUM_WEBHOOK_NETWORKS で許可できます。',
  ),
  noAnswer: say(
    'It did not answer in time.',
    'Tidak ada jawaban tepat waktu.',
    '時間内に応答がありませんでした。',
  ),
  noMailServer: say(
    'No mail server is set. Whoever runs Thrum can set one with THRUM_SMTP_URL.',
    'Server e-mail belum diatur. Pengelola Thrum dapat mengaturnya dengan THRUM_SMTP_URL.',
    'メールサーバーが未設定です。Thrum の運用者が THRUM_SMTP_URL で設定できます。',
  ),
  lostKey: say(
    'Its stored address cannot be read, since secret.key has changed. Enter the address again.',
    'Alamat tersimpan tidak terbaca karena secret.key berubah. Masukkan alamatnya lagi.',
    'secret.key が変わったため、保存済みのアドレスを読み取れません。再入力してください。',
  ),
  expired: say(
    'It expired before it could be sent.',
    'Kedaluwarsa sebelum sempat dikirim.',
    '送信する前に期限が切れました。',
  ),
};

const withDetail = (words: Words, detail: string): Words =>
  inEach((language) => `${words[language]} ${detail}`.trim());

export const unreachable = (code: string): Words =>
  say(`Could not connect (${code}).`, `Tidak dapat terhubung (${code}).`, `接続できませんでした (${code})。`);

export const answered = (status: number, excerpt: string): Words =>
  status >= 300 && status < 400
    ? say(
        `It answered with a redirect (HTTP ${status}), which is not followed. Enter the final address.`,
        `Jawabannya berupa pengalihan (HTTP ${status}), yang tidak diikuti. Masukkan alamat akhirnya.`,
        `リダイレクト (HTTP ${status}) には従いません。転送先のアドレスを入力してください。`,
      )
    : withDetail(
        say(`It answered HTTP ${status}.`, `Jawabannya HTTP ${status}.`, `HTTP ${status} が返されました。`),
        excerpt,
      );

export const mailRefused = (reason: string): Words =>
  withDetail(
    say(
      'The mail server did not take it:',
      'Server e-mail tidak menerimanya:',
      'メールサーバーが受け付けませんでした:',
    ),
    reason,
  );
