// Certificates and keys are checked before use: OpenSSL skips a bad authority without a word.
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { say, type Words } from '@thrum/domain';
import { codeOf, StartupError } from '../platform/startup-error.ts';

const PARTS = ['ca', 'cert', 'key'] as const;
export type PemPart = (typeof PARTS)[number];
export type Pems = Partial<Record<PemPart, string>>;

const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g;
const NO_CERTIFICATE = say(
  'Must hold a certificate in PEM form, from -----BEGIN CERTIFICATE----- to its end line.',
  'Harus berisi sertifikat berformat PEM, dari -----BEGIN CERTIFICATE----- sampai baris penutupnya.',
  'PEM 形式の証明書を、-----BEGIN CERTIFICATE----- から終了行まで入れてください。',
);
const NO_KEY = say(
  "Must hold the certificate's private key in PEM form, with no passphrase.",
  'Harus berisi kunci privat sertifikat berformat PEM, tanpa frasa sandi.',
  '証明書の秘密鍵を、パスフレーズなしの PEM 形式で入れてください。',
);
const OTHER_KEY = say(
  'Must hold the key of this certificate, not that of another.',
  'Harus berisi kunci milik sertifikat ini, bukan milik sertifikat lain.',
  'この証明書の鍵ではありません。対応する鍵を入れてください。',
);

function parsed<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

const firstCertificate = (text = ''): X509Certificate | undefined =>
  parsed(() => text.match(CERTIFICATE)?.map((block) => new X509Certificate(block))[0]);

export function pemProblem({ ca, cert, key }: Pems): { part: PemPart; words: Words } | null {
  if (ca !== undefined && !firstCertificate(ca)) return { part: 'ca', words: NO_CERTIFICATE };
  if (cert === undefined && key === undefined) return null;
  const [certificate, privateKey] = [firstCertificate(cert), parsed(() => createPrivateKey(key ?? ''))];
  if (!certificate) return { part: 'cert', words: NO_CERTIFICATE };
  if (!privateKey) return { part: 'key', words: NO_KEY };
  return certificate.checkPrivateKey(privateKey) ? null : { part: 'key', words: OTHER_KEY };
}

/** The files of the settings `{prefix}_CA_FILE`, `{prefix}_CERT_FILE` and `{prefix}_KEY_FILE`. */
export function readPemFiles(prefix: string, files: Partial<Record<PemPart, string | undefined>>): Pems {
  const settingOf = (part: PemPart): string => `${prefix}_${part.toUpperCase()}_FILE`;
  const pems: Pems = {};
  for (const part of PARTS) {
    const file = files[part];
    try {
      if (file) pems[part] = readFileSync(file, 'utf8');
    } catch (error) {
      // Without the path: a key may have been pasted in its place.
      throw new StartupError(
        `${settingOf(part)} must name a file that this user can read (${codeOf(error)}).`,
      );
    }
  }
  const problem = pemProblem(pems);
  if (problem) throw new StartupError(`${settingOf(problem.part)}: ${problem.words.en}`);
  return pems;
}
