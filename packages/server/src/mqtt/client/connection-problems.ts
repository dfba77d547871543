// Why a broker cannot be used, in words that say what to change.
import { say, type Words } from '@thrum/domain';
import { codeOf, reasonOf, StartupError, unreachable } from '../../platform/startup-error.ts';

interface Cause {
  /** Matched against the error's code, a space and its message. */
  sign: RegExp;
  words: Words;
  /** The settings that mend it on the installation's broker, where that is not its URL alone. */
  settings?: string;
}

const CAUSES: Cause[] = [
  {
    sign: /^ECONNREFUSED/,
    words: say(
      'Nothing listens at this address. Check the port, and that the broker is running.',
      'Tidak ada yang mendengarkan di alamat ini. Periksa port, dan pastikan broker berjalan.',
      'このアドレスは接続を受け付けていません。ポートと、ブローカーが動作していることを確認してください。',
    ),
  },
  {
    sign: /^(ENOTFOUND|EAI_AGAIN)/,
    words: say(
      "Thrum's server cannot find this host name. Check its spelling.",
      'Server Thrum tidak menemukan nama host ini. Periksa ejaannya.',
      'Thrum のサーバーからこのホスト名が見つかりません。綴りを確認してください。',
    ),
  },
  {
    sign: /^(ETIMEDOUT|E(HOST|NET)UNREACH)|(connack|keepalive) timeout/i,
    words: say(
      "The broker does not answer. Check the address, and any firewall between it and Thrum's server.",
      'Broker tidak menjawab. Periksa alamatnya, dan firewall antara broker dan server Thrum.',
      'ブローカーが応答しません。アドレスと、Thrum のサーバーとの間のファイアウォールを確認してください。',
    ),
  },
  {
    sign: /^(4|5|134|135) /,
    words: say(
      'The broker refuses this account. Check the user name and the password.',
      'Broker menolak akun ini. Periksa nama pengguna dan kata sandi.',
      'ブローカーがこのアカウントを拒否しました。ユーザー名とパスワードを確認してください。',
    ),
  },
  {
    sign: /^(2|133|142) /,
    words: say(
      "The broker refuses Thrum's client id, or another client has it. Leave that id to Thrum.",
      'Broker menolak ID klien Thrum, atau klien lain memakainya. Sediakan ID itu hanya untuk Thrum.',
      'Thrum のクライアント ID が拒否されたか、ほかで使われています。この ID は Thrum 専用にしてください。',
    ),
  },
  {
    sign: /^(\w*SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE)/,
    settings: 'THRUM_MQTT_CA_FILE',
    words: say(
      "The broker's certificate is not trusted. Give the certificate of the authority (CA) that signed it.",
      'Sertifikat broker tidak dipercaya. Berikan sertifikat otoritas (CA) yang menandatanganinya.',
      'ブローカーの証明書を信頼できません。署名した認証局（CA）の証明書を指定してください。',
    ),
  },
  {
    sign: /^ERR_TLS_CERT_ALTNAME_INVALID/,
    settings: 'THRUM_MQTT_URL',
    words: say(
      "The broker's certificate is for another host. Use the name in the certificate as the address.",
      'Sertifikat broker ditujukan untuk host lain. Gunakan nama dalam sertifikat sebagai alamat.',
      'ブローカーの証明書は別のホスト用です。証明書に記載された名前をアドレスに使ってください。',
    ),
  },
  {
    sign: /^CERT_(HAS_EXPIRED|NOT_YET_VALID)/,
    settings: 'THRUM_MQTT_CA_FILE',
    words: say(
      "The broker's certificate or its CA is out of date. Renew it, or correct the clock of Thrum's server.",
      'Sertifikat broker atau CA-nya di luar masa berlaku. Perbarui, atau betulkan jam server Thrum.',
      'ブローカーの証明書または CA が有効期間外です。更新するか、Thrum のサーバーの時計を直してください。',
    ),
  },
  {
    sign: /alert[ _](certificate|bad[ _]cert|unknown[ _]ca|handshake|decrypt|unsupported[ _]cert)/i,
    settings: 'THRUM_MQTT_CERT_FILE and THRUM_MQTT_KEY_FILE',
    words: say(
      'The broker wants a client certificate that it trusts. Give one that has not expired, and its key.',
      'Broker meminta sertifikat klien yang dipercayainya. Berikan yang masih berlaku, beserta kuncinya.',
      'ブローカーが信頼するクライアント証明書が必要です。有効期限内の証明書と鍵を指定してください。',
    ),
  },
];

export function connectionProblem(error: unknown): Words {
  const reason = reasonOf(error);
  return (
    causeOf(error)?.words ??
    say(
      `The connection failed (${reason}). Check that the address begins as this port needs (mqtt, mqtts, ws or wss), and whether the broker wants a client certificate.`,
      `Koneksi gagal (${reason}). Pastikan awal alamat sesuai dengan port ini (mqtt, mqtts, ws atau wss), dan periksa apakah broker meminta sertifikat klien.`,
      `接続に失敗しました（${reason}）。アドレスの先頭（mqtt、mqtts、ws、wss）がこのポートに合っているか、クライアント証明書が必要かを確認してください。`,
    )
  );
}

export function cannotStartOn(url: string, error: unknown): StartupError {
  const { words, settings } = causeOf(error) ?? {};
  if (!words || !settings) return unreachable('the MQTT broker', 'THRUM_MQTT_URL', url, error);
  return new StartupError(`Cannot use the MQTT broker at ${new URL(url).host}. ${words.en} See ${settings}.`);
}

function causeOf(error: unknown): Cause | undefined {
  return CAUSES.find(({ sign }) => sign.test(`${codeOf(error)} ${reasonOf(error)}`));
}
