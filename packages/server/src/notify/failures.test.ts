import { expect, test } from 'vitest';
import { isUnknownMailbox, retryAfterMs } from './failures.ts';

test.each([
  ['550 5.1.1 <a@b>: Recipient address rejected: User unknown in local recipient table', true],
  ['550-5.1.1 The email account that you tried to reach does not exist.\n550 5.1.1 Try again', true],
  ['550 5.1.10 RESOLVER.ADR.RecipientNotFound', true],
  ['550 No such user here', true],
  ['554 5.7.1 <a@b>: Relay access denied', false],
  ['550 5.7.54 Unable to relay recipient in non-accepted domain', false],
  ['550 relay not permitted', false],
  ['530 5.7.0 Authentication required', false],
  ['550 5.1.0 <thrum@b>: NotificationSender address rejected: User unknown', false],
  ['553 5.1.8 Domain of sender address does not exist', false],
  ['550 NotificationSender verify failed: unknown user', false],
  ['552 5.2.2 Mailbox full', false],
  ['450 4.1.1 User unknown', false],
])('the reply %j to a recipient is final: %s', (response, isFinal) => {
  expect(isUnknownMailbox({ command: 'RCPT TO', response })).toBe(isFinal);
});

test.each([
  ['soon', 0],
  ['-5', 0],
  ['Thu, 01 Jan 2015 00:00:00 GMT', 0],
  ['1.5', 1500],
  ['9'.repeat(400), 12 * 3_600_000],
])('an odd Retry-After, number %#, gives a sane wait', (header, waitMs) => {
  expect(retryAfterMs({ 'retry-after': header }, '{"parameters": {"retry_after": "x"}}')).toBe(waitMs);
});
