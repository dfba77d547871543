/** The enhanced status codes for a recipient that does not exist, is malformed or has moved (RFC 3463, RFC 7505). */
const NO_SUCH_RECIPIENT = ['5.1.1', '5.1.3', '5.1.6', '5.1.10'];
const ENHANCED_CODE = /^\d{3}[ -]#?(\d\.\d{1,3}\.\d{1,3})\b/;
/** A bare 550 also stands for a refused relay or sender, so without an enhanced code only the words can tell. */
const SAYS_UNKNOWN = /\b((no such|unknown) (user|mailbox|recipient)|(user|mailbox|recipient) unknown)\b/i;

/** Whether nodemailer's error says that the address itself is wrong. Any other refusal may yet be mended. */
export function isUnknownMailbox(error: unknown): boolean {
  const { command, response = '' } = error as { command?: string; response?: string };
  if (command !== 'RCPT TO' || !response.startsWith('5')) return false;
  const code = ENHANCED_CODE.exec(response)?.[1];
  return code ? NO_SUCH_RECIPIENT.includes(code) : SAYS_UNKNOWN.test(response) && !/sender/i.test(response);
}
