import { say, type Words } from '@thrum/domain';
import { ApiError, invalidField, notFound } from '../platform/http/api-error.ts';

const taken = (field: string, words: Words): ApiError =>
  new ApiError(409, 'conflict', words, { [field]: words });

export const noSuchUser = (): ApiError => notFound(say('user', 'Pengguna', 'ユーザー'));

export const usernameTaken = (): ApiError =>
  taken(
    'username',
    say(
      'This username is taken.',
      'Nama pengguna ini sudah dipakai.',
      'このユーザー名はすでに使われています。',
    ),
  );

export const keyTaken = (): ApiError =>
  taken(
    'key',
    say(
      'Another company has this key.',
      'Kunci ini dipakai perusahaan lain.',
      'このキーは別の会社が使っています。',
    ),
  );

export const addressTaken = (): ApiError =>
  taken(
    'email',
    say(
      'Another user has already verified this address.',
      'Pengguna lain sudah memverifikasi alamat ini.',
      'このアドレスは別のユーザーが確認済みです。',
    ),
  );

export const alreadyMember = (field: string): ApiError =>
  taken(
    field,
    say(
      'This user is already a member of the company.',
      'Pengguna ini sudah menjadi anggota perusahaan.',
      'このユーザーはすでに会社のメンバーです。',
    ),
  );

export const wrongPassword = (): ApiError =>
  invalidField(
    'current_password',
    say(
      'This is not your current password.',
      'Ini bukan kata sandi Anda saat ini.',
      '現在のパスワードと一致しません。',
    ),
  );

export const deadLink = (): ApiError =>
  new ApiError(
    400,
    'invalid_link',
    say(
      'This link is incomplete, has been used or has expired. Ask for a new one.',
      'Tautan ini tidak lengkap, sudah dipakai, atau kedaluwarsa. Mintalah yang baru.',
      'このリンクは不完全か、使用済みか、期限切れです。新しいリンクを依頼してください。',
    ),
  );

export const lastAdmin = (company: string): ApiError =>
  new ApiError(
    409,
    'last_admin',
    say(
      `${company} would have no admin left. Make someone else its admin first.`,
      `${company} tidak akan punya admin lagi. Jadikan orang lain adminnya dahulu.`,
      `${company} の管理者がいなくなります。先に別の人を管理者にしてください。`,
    ),
  );

export const lastSuperadmin = (): ApiError =>
  new ApiError(
    409,
    'last_superadmin',
    say(
      'This is the last superadmin. Make someone else one first.',
      'Ini superadmin terakhir. Jadikan orang lain superadmin dahulu.',
      '最後のスーパー管理者です。先に別の人をスーパー管理者にしてください。',
    ),
  );

export const lastCompany = (): ApiError =>
  new ApiError(
    409,
    'last_company',
    say(
      'The only company cannot be deleted. Make another one first.',
      'Satu-satunya perusahaan tidak dapat dihapus. Buat perusahaan lain dahulu.',
      '唯一の会社は削除できません。先に別の会社を作成してください。',
    ),
  );

export const ownPassword = (): ApiError =>
  new ApiError(
    409,
    'own_password',
    say(
      'Change your own password in Settings.',
      'Ubah kata sandi Anda sendiri di Pengaturan.',
      '自分のパスワードは設定から変更してください。',
    ),
  );

export const beyondCompany = (): ApiError =>
  new ApiError(
    403,
    'beyond_company',
    say(
      'This account reaches beyond your company, so only a superadmin can reset its password.',
      'Akun ini menjangkau di luar perusahaan Anda, jadi hanya superadmin yang dapat mengatur ulang kata sandinya.',
      'このアカウントは他の範囲でも使われているため、パスワードを再設定できるのはスーパー管理者だけです。',
    ),
  );

export const userDisabled = (): ApiError =>
  new ApiError(
    409,
    'user_disabled',
    say(
      'This user is disabled. A superadmin must enable them first.',
      'Pengguna ini dinonaktifkan. Superadmin harus mengaktifkannya dahulu.',
      'このユーザーは無効です。先にスーパー管理者が有効にする必要があります。',
    ),
  );

export const noAddress = (): ApiError =>
  new ApiError(
    409,
    'no_address',
    say(
      'This user has no e-mail address.',
      'Pengguna ini tidak punya alamat e-mail.',
      'このユーザーにはメールアドレスがありません。',
    ),
  );

export const adminExists = (): ApiError =>
  taken(
    'admin_username',
    say(
      'This user exists. Leave the password empty to make them an admin, or choose another username.',
      'Pengguna ini sudah ada. Kosongkan kata sandi untuk menjadikannya admin, atau pilih nama pengguna lain.',
      'このユーザーはすでに存在します。管理者にするにはパスワードを空欄にするか、別のユーザー名を入力してください。',
    ),
  );

export const unknownAdmin = (): ApiError =>
  invalidField(
    'admin_username',
    say(
      'There is no such user. Give a password to make them.',
      'Pengguna ini tidak ada. Isi kata sandi untuk membuatnya.',
      'このユーザーは存在しません。作成するにはパスワードを入力してください。',
    ),
  );
