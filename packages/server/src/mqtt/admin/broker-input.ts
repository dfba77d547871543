import { say } from '@thrum/domain';
import { usesTls, type BrokerInput } from '@thrum/protocol';
import { invalidField } from '../../platform/http/api-error.ts';
import { newSecret } from '../../platform/secrets.ts';
import { pemProblem } from '../pem.ts';
import { addressOf, type BrokerSecrets, type BrokerSettings } from '../stored-brokers.ts';

const NEEDS_TLS = say(
  'Must begin with mqtts or wss, since certificates are given.',
  'Harus diawali mqtts atau wss, karena ada sertifikat.',
  '証明書を使う場合は mqtts か wss で始めてください。',
);
const NEEDS_USERNAME = say(
  'Is needed with a password.',
  'Wajib diisi jika ada kata sandi.',
  'パスワードを使う場合は必須です。',
);
const PASSWORD_AGAIN = say(
  'Enter it again: the stored one is sent only to the address that it was given for.',
  'Masukkan lagi: kata sandi yang tersimpan hanya dikirim ke alamat semula.',
  '入力し直してください。保存済みのパスワードは元のアドレスにのみ送信されます。',
);
const NO_KEY_HERE = say(
  'Must not hold a private key, since it is shown to others.',
  'Tidak boleh berisi kunci privat, karena ditampilkan kepada orang lain.',
  'ほかの人にも表示されるため、秘密鍵は含めないでください。',
);

export interface BrokerRecord {
  settings: BrokerSettings;
  secrets: BrokerSecrets;
}

/** What to store for this input, keeping the secrets that it leaves out. Throws if it could not work. */
export function recordFor(input: BrokerInput, before?: BrokerRecord): BrokerRecord {
  const { name, url, username = null, ca = null, certificate = null } = input;
  const password = input.password === undefined && username ? before?.secrets.password : input.password;
  const key = input.key === undefined && certificate ? before?.secrets.key : input.key;
  if (password && !username) throw invalidField('username', NEEDS_USERNAME);
  if (password && !input.password && url !== before?.settings.url)
    throw invalidField('password', PASSWORD_AGAIN);
  if ((ca ?? certificate) && !usesTls(url)) throw invalidField('url', NEEDS_TLS);
  for (const [field, text] of Object.entries({ ca, certificate }))
    if (text?.includes('PRIVATE KEY')) throw invalidField(field, NO_KEY_HERE);

  const clientId = before?.settings.clientId ?? `thrum-${newSecret(8)}`;
  const settings = { name, url, username, hasPassword: Boolean(password), ca, certificate, clientId };
  const secrets = { ...(password && { password }), ...(key && { key }) };
  const problem = pemProblem(addressOf(settings, secrets));
  if (problem) throw invalidField(problem.part === 'cert' ? 'certificate' : problem.part, problem.words);
  return { settings, secrets };
}
