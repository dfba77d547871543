import { say, type Words } from './language.ts';

export const COMPANY_KEY_PATTERN = /^[a-z0-9-]{1,40}$/;

export const MAX_CODE_LENGTH = 64;

/** Why this text cannot name a sensor, a gateway or a parameter, or null if it can. */
export function codeProblem(code: string): Words | null {
  if (code === '') return say('Must not be empty.', 'Tidak boleh kosong.', '空にはできません。');
  if (code.length > MAX_CODE_LENGTH && Array.from(code).length > MAX_CODE_LENGTH) {
    return say(
      `Must be at most ${MAX_CODE_LENGTH} characters long.`,
      `Paling banyak ${MAX_CODE_LENGTH} karakter.`,
      `${MAX_CODE_LENGTH} 文字以内にしてください。`,
    );
  }
  if (/[/+#\p{Cc}\p{Cs}]/u.test(code)) {
    return say(
      'Must not hold /, +, # or a control character.',
      'Tidak boleh memuat /, +, # atau karakter kontrol.',
      '/、+、#、制御文字は使えません。',
    );
  }
  if (code.startsWith('_') || code === '.' || code === '..') {
    return say(
      'Must not start with _, or be . or .. alone.',
      'Tidak boleh diawali _, atau hanya berupa . atau ..',
      '_ で始めることや、. と .. だけにすることはできません。',
    );
  }
  return null;
}
