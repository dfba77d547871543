import { HOUR_MS, say, type Language, type Words } from '@thrum/domain';
import type { Role } from '@thrum/protocol';
import { toSingleLine } from '../single-line.ts';

export type Letter = { link: string; lifeMs: number } & (
  | { kind: 'verify-email' | 'reset-password'; username: string }
  | { kind: 'invitation'; inviter: string; company: string; role: Role }
);

const ROLE_NAMES: Record<Role, Words> = {
  viewer: say('Viewer', 'Pemantau', '閲覧者'),
  operator: say('Operator', 'Operator', 'オペレーター'),
  engineer: say('Engineer', 'Teknisi', 'エンジニア'),
  admin: say('Admin', 'Admin', '管理者'),
};

function wordsOf(letter: Letter): { subject: Words; lead: Words } {
  switch (letter.kind) {
    case 'verify-email':
      return {
        subject: say(
          'Verify your e-mail address for Thrum',
          'Verifikasi alamat e-mail Anda untuk Thrum',
          'Thrum のメールアドレスを確認してください',
        ),
        lead: say(
          `Open this link to verify that this address belongs to the Thrum user ${letter.username}:`,
          `Buka tautan ini untuk memverifikasi bahwa alamat ini milik pengguna Thrum ${letter.username}:`,
          `このアドレスが Thrum ユーザー ${letter.username} のものであることを、次のリンクから確認してください。`,
        ),
      };
    case 'reset-password':
      return {
        subject: say(
          'Reset your Thrum password',
          'Atur ulang kata sandi Thrum Anda',
          'Thrum のパスワード再設定',
        ),
        lead: say(
          `Open this link to choose a new password for the Thrum user ${letter.username}:`,
          `Buka tautan ini untuk memilih kata sandi baru bagi pengguna Thrum ${letter.username}:`,
          `Thrum ユーザー ${letter.username} の新しいパスワードを、次のリンクから設定してください。`,
        ),
      };
    case 'invitation': {
      const [inviter, company] = [toSingleLine(letter.inviter), toSingleLine(letter.company)];
      const role = ROLE_NAMES[letter.role];
      return {
        subject: say(
          `Join ${company} on Thrum`,
          `Bergabung dengan ${company} di Thrum`,
          `Thrum の ${company} への招待`,
        ),
        lead: say(
          `${inviter} invites you to ${company} on Thrum, with the role ${role.en}. Open this link to accept:`,
          `${inviter} mengundang Anda ke ${company} di Thrum dengan peran ${role.id}. Buka tautan ini untuk menerima:`,
          `${inviter} さんから、Thrum の ${company} に${role.ja}として招待されました。次のリンクから承諾してください。`,
        ),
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
  const closing = say(
    `The link works once, within ${life}. If you did not expect this mail, ignore it.`,
    `Tautan ini berlaku sekali, dalam ${life}. Jika Anda tidak mengharapkan e-mail ini, abaikan saja.`,
    `リンクは ${life}以内に 1 回だけ使えます。心当たりがない場合は、このメールを無視してください。`,
  );
  return {
    subject: subject[language],
    text: `${lead[language]}\n\n${letter.link}\n\n${closing[language]}\n`,
  };
}
