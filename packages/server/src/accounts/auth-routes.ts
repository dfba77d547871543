import { say } from '@thrum/domain';
import { refreshSchema, sessionSchema, signInSchema } from '@thrum/protocol';
import { z } from 'zod';
import { ApiError } from '../platform/http/api-error.ts';
import type { Api } from '../platform/http/api.ts';
import { AttemptLimiter } from './attempt-limiter.ts';
import { normalUsername, type Sessions } from './sessions.ts';

export function authRoutes(api: Api, sessions: Sessions, onSignOut: (sessionId: number) => void): void {
  const limiter = new AttemptLimiter();
  const config = { access: 'public' } as const;

  api.post(
    '/api/v1/auth',
    { config, schema: { summary: 'Sign in', body: signInSchema, response: { 200: sessionSchema } } },
    async (request, reply) => {
      const { username, password } = request.body;
      const attempt = await limiter.attempt(request.ip, normalUsername(username), () =>
        sessions.signIn(username, password),
      );
      if ('retryAfterMs' in attempt) {
        const seconds = Math.ceil(attempt.retryAfterMs / 1000);
        void reply.header('retry-after', seconds);
        throw new ApiError(
          429,
          'too_many_attempts',
          say(
            `Too many failed attempts. Try again in ${seconds} seconds.`,
            `Terlalu banyak percobaan gagal. Coba lagi dalam ${seconds} detik.`,
            `失敗が多すぎます。${seconds} 秒後にお試しください。`,
          ),
        );
      }
      if (!attempt.result)
        throw new ApiError(
          401,
          'wrong_credentials',
          say(
            'Wrong username or password.',
            'Nama pengguna atau kata sandi salah.',
            'ユーザー名またはパスワードが違います。',
          ),
        );
      return attempt.result;
    },
  );

  api.post(
    '/api/v1/auth/refresh',
    {
      config,
      schema: {
        summary: 'Trade a pair of tokens for a new one',
        body: refreshSchema,
        response: { 200: sessionSchema },
      },
    },
    async (request) => {
      const session = await sessions.refresh(request.body.refresh_token);
      if (!session)
        throw new ApiError(
          401,
          'unauthorized',
          say(
            'This refresh token is spent or has expired. Sign in again.',
            'Token penyegaran ini sudah terpakai atau kedaluwarsa. Masuk lagi.',
            'このリフレッシュトークンは使用済みか期限切れです。もう一度ログインしてください。',
          ),
        );
      return session;
    },
  );

  api.post(
    '/api/v1/auth/logout',
    {
      config,
      schema: {
        summary: 'Revoke both tokens and close their sockets',
        body: refreshSchema,
        response: { 204: z.null() },
      },
    },
    async (request, reply) => {
      const sessionId = await sessions.signOut(request.body.refresh_token);
      if (sessionId !== undefined) onSignOut(sessionId);
      return reply.status(204).send(null);
    },
  );
}
