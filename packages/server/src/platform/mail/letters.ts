import { HOUR_MS, msg, type Language, type Translatable } from '@thrum/domain';
import type { Role } from '@thrum/protocol';
import { toSingleLine } from '../single-line.ts';
import { translate } from '../translate.ts';

export type Letter = { link: string; lifeMs: number } & (
  | { kind: 'verify-email' | 'reset-password'; username: string }
  | { kind: 'invitation'; inviter: string; company: string; role: Role }
);

const ROLE_NAMES: Record<Role, Translatable> = {
  viewer: msg('server-mail:role.viewer'),
  operator: msg('server-mail:role.operator'),
  engineer: msg('server-mail:role.engineer'),
  admin: msg('server-mail:role.admin'),
};

function wordsOf(letter: Letter): { subject: Translatable; lead: Translatable } {
  switch (letter.kind) {
    case 'verify-email':
      return {
        subject: msg('server-mail:verifyEmail.subject'),
        lead: msg('server-mail:verifyEmail.body', { username: letter.username }),
      };
    case 'reset-password':
      return {
        subject: msg('server-mail:resetPassword.subject'),
        lead: msg('server-mail:resetPassword.body', { username: letter.username }),
      };
    case 'invitation': {
      const [inviter, company] = [toSingleLine(letter.inviter), toSingleLine(letter.company)];
      const role = ROLE_NAMES[letter.role];
      return {
        subject: msg('server-mail:invitation.subject', { company }),
        lead: msg('server-mail:invitation.body', { inviter, company, role }),
      };
    }
  }
}

/** Plain text only, so that nothing a user has typed can become markup. */
export function writeLetter(letter: Letter, language: Language): { subject: string; text: string } {
  const { subject, lead } = wordsOf(letter);
  const hours = letter.lifeMs / HOUR_MS;
  const [count, unit] = hours > 24 ? [hours / 24, 'day'] : [hours, 'hour'];
  const life = new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay: 'long' }).format(count);
  const closing = msg('server-mail:linkExpiry', { duration: life });
  return {
    subject: translate(subject, language),
    text: `${translate(lead, language)}\n\n${letter.link}\n\n${translate(closing, language)}\n`,
  };
}
