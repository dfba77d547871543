import { say } from '@thrum/domain';
import { roleSchema } from '@thrum/protocol';
import { ApiError, notFound } from '../platform/http/api-error.ts';
import type { Api, Caller, Membership } from '../platform/http/api.ts';
import { unauthorized, type Sessions } from './sessions.ts';

/** A company that the caller is not in looks the same as one that does not exist. */
export function chooseMembership({ memberships }: Caller, key: string | null | undefined): Membership {
  if (key) {
    const chosen = memberships.find((membership) => membership.key === key);
    if (!chosen) throw notFound('company');
    return chosen;
  }
  const [only, another] = memberships;
  if (!only)
    throw new ApiError(
      403,
      'no_company',
      say(
        'No company has admitted this user yet.',
        'Belum ada perusahaan yang menerima pengguna ini.',
        'このユーザーはまだどの会社にも承認されていません。',
      ),
    );
  if (another)
    throw new ApiError(
      400,
      'company_required',
      say(
        'Pick one of your companies with X-Company-Key.',
        'Pilih salah satu perusahaan Anda dengan X-Company-Key.',
        'X-Company-Key で会社を選んでください。',
      ),
    );
  return only;
}

function forbidden(role: string): ApiError {
  return new ApiError(
    403,
    'forbidden',
    say(
      `This needs the role ${role} or a higher one.`,
      `Ini memerlukan peran ${role} atau yang lebih tinggi.`,
      `この操作には ${role} 以上の権限が必要です。`,
    ),
  );
}

function notForKeys(): ApiError {
  return new ApiError(
    403,
    'forbidden',
    say(
      'An API key cannot do this. Sign in as a user.',
      'Kunci API tidak dapat melakukan ini. Masuk sebagai pengguna.',
      'この操作は API キーでは行えません。ユーザーとしてログインしてください。',
    ),
  );
}

/** Enforces each route's `access` before its body is read. */
export function guardRoutes(api: Api, sessions: Sessions): void {
  api.decorateRequest('caller', null);
  api.decorateRequest('membership', null);

  api.addHook('onRequest', async (request, reply) => {
    const { access = 'viewer', personal = false } = request.routeOptions.config;
    if (access === 'public' || request.is404) return;

    void reply.header('cache-control', 'no-store');
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token) throw unauthorized();
    request.caller = await sessions.callerOf(token);
    if (personal && request.caller.userId === null) throw notForKeys();
    if (access === 'superadmin' && !request.caller.superadmin) throw forbidden(access);
    if (access === 'user' || access === 'superadmin') return;

    request.membership = chooseMembership(request.caller, request.headers['x-company-key']?.toString());
    if (roleSchema.options.indexOf(request.membership.role) < roleSchema.options.indexOf(access)) {
      throw forbidden(access);
    }
  });
}
