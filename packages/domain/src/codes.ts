import { msg, type KeyedText } from './language.ts';

export const COMPANY_KEY_PATTERN = /^[a-z0-9-]{1,40}$/;

export const MAX_CODE_LENGTH = 64;

/** Returns why `code` cannot name a sensor, a gateway or a parameter, or null if it can. */
export function codeProblem(code: string): KeyedText | null {
  if (code === '') return msg('validation:code.empty');
  if (code.length > MAX_CODE_LENGTH && Array.from(code).length > MAX_CODE_LENGTH) {
    return msg('validation:text.tooLong', { max: MAX_CODE_LENGTH });
  }
  if (/[/+#\p{Cc}\p{Cs}]/u.test(code)) {
    return msg('validation:code.forbiddenCharacter');
  }
  if (code.startsWith('_') || code === '.' || code === '..') {
    return msg('validation:code.reserved');
  }
  return null;
}
