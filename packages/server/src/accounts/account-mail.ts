import { HOUR_MS, msg, type Language, type Translatable } from '@thrum/domain';
import type { Role } from '@thrum/protocol';
import { errorMessage, toSingleLine, translate, withRequestTimeout } from '../platform/index.ts';
import type { AccountDependencies } from './account-change.ts';

type AccountMail = { link: string; lifeMs: number } & (
  | { kind: 'verify-email' | 'reset-password'; username: string }
  | { kind: 'invitation'; inviter: string; company: string; role: Role }
);

const ROLE_NAMES: Record<Role, Translatable> = {
  viewer: msg('server-mail:role.viewer'),
  operator: msg('server-mail:role.operator'),
  engineer: msg('server-mail:role.engineer'),
  admin: msg('server-mail:role.admin'),
};

function textsOf(mail: AccountMail): { subject: Translatable; lead: Translatable } {
  switch (mail.kind) {
    case 'verify-email':
      return {
        subject: msg('server-mail:verifyEmail.subject'),
        lead: msg('server-mail:verifyEmail.body', { username: mail.username }),
      };
    case 'reset-password':
      return {
        subject: msg('server-mail:resetPassword.subject'),
        lead: msg('server-mail:resetPassword.body', { username: mail.username }),
      };
    case 'invitation': {
      const [inviter, company] = [toSingleLine(mail.inviter), toSingleLine(mail.company)];
      const role = ROLE_NAMES[mail.role];
      return {
        subject: msg('server-mail:invitation.subject', { company }),
        lead: msg('server-mail:invitation.body', { inviter, company, role }),
      };
    }
  }
}

/** The mail is plain text, so that nothing a user has typed can become markup. */
function writeMail(mail: AccountMail, language: Language): { subject: string; text: string } {
  const { subject, lead } = textsOf(mail);
  const hours = mail.lifeMs / HOUR_MS;
  const [count, unit] = hours > 24 ? [hours / 24, 'day'] : [hours, 'hour'];
  const life = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(count);
  const closing = msg('server-mail:linkExpiry', { duration: life });
  return {
    subject: translate(subject, language),
    text: `${translate(lead, language)}\n\n${mail.link}\n\n${translate(closing, language)}\n`,
  };
}

/** Returns whether the mail server took the mail before the request timed out. A failure is logged, and not thrown. */
export function sendAccountMail(
  { mailer, log }: Pick<AccountDependencies, 'mailer' | 'log'>,
  address: string,
  language: Language,
  mail: AccountMail,
): Promise<boolean> {
  if (!mailer.isSet) return Promise.resolve(false);
  const sent = mailer.send(address, language, writeMail(mail, language)).then(
    () => true,
    (error: unknown) => {
      log.warn(
        { kind: mail.kind, reason: errorMessage(error) },
        'Could not send a mail; check THRUM_SMTP_URL',
      );
      return false;
    },
  );
  return withRequestTimeout(sent, false);
}
