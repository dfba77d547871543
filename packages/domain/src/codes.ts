export const COMPANY_KEY_PATTERN = /^[a-z0-9-]{1,40}$/;

const MAX_CODE_LENGTH = 64;

/** Why this text cannot name a sensor or a gateway, or null if it can. */
export function codeProblem(code: string): string | null {
  if (code === '') return 'is empty';
  if (code.length > MAX_CODE_LENGTH && Array.from(code).length > MAX_CODE_LENGTH) {
    return `is longer than ${MAX_CODE_LENGTH} characters`;
  }
  if (/[/+#\p{Cc}\p{Cs}]/u.test(code)) return 'holds /, +, # or a control character';
  if (code.startsWith('_')) return 'starts with _';
  return code === '.' || code === '..' ? 'is only dots' : null;
}
