import { inEach, say, type Language, type Words } from '@thrum/domain';
import type { ErrorBody } from '@thrum/protocol';
import { isDiskFull } from '../database/failures.ts';
import { codeOf, reasonOf } from '../startup-error.ts';

/** A refusal that is safe to show to the caller. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly words: Words,
    readonly fields?: Record<string, Words>,
  ) {
    super(words.en);
  }

  bodyIn(language: Language): ErrorBody {
    const error = { code: this.code, message: this.words[language] };
    if (!this.fields) return { error };
    const fields = Object.entries(this.fields).map(([field, words]) => [field, words[language]] as const);
    return { error: { ...error, fields: Object.fromEntries(fields) } };
  }
}

export function invalidFields(fields: Record<string, Words>): ApiError {
  const shown = Object.entries(fields).slice(0, 5);
  const summary = inEach((language) =>
    shown.map(([field, words]) => `${field}: ${words[language]}`).join(' '),
  );
  return new ApiError(400, 'invalid_input', summary, fields);
}

export function invalidField(field: string, words: Words): ApiError {
  return invalidFields({ [field]: words });
}

const THINGS = {
  route: say('route', 'Rute', 'ルート'),
  company: say('company', 'Perusahaan', '会社'),
  area: say('area', 'Area', 'エリア'),
  device: say('Actuator', 'Aktuator', 'アクチュエータ'),
  actuator: say('Actuator Type', 'Tipe Aktuator', 'アクチュエータタイプ'),
  sensor: say('sensor', 'Sensor', 'センサー'),
  gateway: say('gateway', 'Gateway', 'ゲートウェイ'),
  credential: say('credential', 'Kredensial', '認証情報'),
  code: say('code', 'Kode', 'コード'),
  file: say('file', 'Berkas', 'ファイル'),
};

export function notFound(what: keyof typeof THINGS | Words): ApiError {
  const { en, id, ja } = typeof what === 'string' ? THINGS[what] : what;
  return new ApiError(
    404,
    'not_found',
    say(`No such ${en}.`, `${id} tidak ditemukan.`, `${ja}が見つかりません。`),
  );
}

export function storageDown(): ApiError {
  return new ApiError(
    503,
    'unavailable',
    say(
      'The database cannot be reached. Try again shortly.',
      'Basis data tidak dapat dijangkau. Coba lagi sebentar lagi.',
      'データベースに接続できません。しばらくしてからお試しください。',
    ),
  );
}

export function diskFull(): ApiError {
  return new ApiError(
    503,
    'unavailable',
    say(
      'The disk is full. A superadmin can shorten retention on the Storage page, or add room.',
      'Disk penuh. Superadmin dapat memperpendek masa simpan di halaman Penyimpanan, atau menambah ruang.',
      'ディスクが満杯です。スーパー管理者が「ストレージ」ページで保存期間を短くするか、容量を追加してください。',
    ),
  );
}

/** Network errors, PostgreSQL's classes for lost connections, resources and shutdown, and SQLite's like them. */
const STORAGE_DOWN =
  /^(ECONN|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|EPIPE|08|53|57P|SQLITE_(BUSY|IOERR|CANTOPEN))/;

/** What the caller may know of any error: an unforeseen one keeps its details for the log. */
export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (isDiskFull(error)) return diskFull();
  if (
    STORAGE_DOWN.test(codeOf(error)) ||
    /Connection terminated|when trying to connect/.test(reasonOf(error))
  )
    return storageDown();
  return new ApiError(
    500,
    'internal',
    say(
      "Something went wrong. The server's log has the details.",
      'Terjadi kesalahan. Rinciannya ada di log server.',
      'エラーが発生しました。詳細はサーバーのログにあります。',
    ),
  );
}
