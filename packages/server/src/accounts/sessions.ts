import { DAY_MS, HOUR_MS, say } from '@thrum/domain';
import type { Session } from '@thrum/protocol';
import { statementsOf, type Database } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Caller, Membership } from '../platform/http/api.ts';
import { hashSecret, newSecret } from '../platform/secrets.ts';
import { verifyPassword } from './passwords.ts';

const TOKEN_LIFE_MS = 12 * HOUR_MS;
const REFRESH_LIFE_MS = 30 * DAY_MS;

type Tokens = Pick<Session, 'token' | 'refresh_token'>;

/** Names are matched without regard to letter case or stray spaces, which phones add. */
export function normalUsername(username: string): string {
  return username.trim().toLowerCase();
}

export function unauthorized(): ApiError {
  return new ApiError(
    401,
    'unauthorized',
    say(
      'Sign in first, and send the token as Authorization: Bearer <token>.',
      'Masuk dahulu, lalu kirim token sebagai Authorization: Bearer <token>.',
      'ログインして、トークンを Authorization: Bearer <token> で送信してください。',
    ),
  );
}

/** A sign-in and its current pair of tokens, which are stored only as hashes. */
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly now: () => number = Date.now,
  ) {}

  async signIn(username: string, password: string): Promise<Session | null> {
    const { read, write } = this.database;
    const named = read.selectFrom('users').where('username', '=', normalUsername(username));
    const user = await named.select(['id', 'password_hash']).executeTakeFirst();
    if (!(await verifyPassword(password, user?.password_hash)) || !user) return null;

    const { tokens, stored } = this.#newPair();
    await write.deleteFrom('sessions').where('refresh_expires', '<=', this.now()).execute();
    await write
      .insertInto('sessions')
      .values({ user_id: user.id, ...stored })
      .execute();
    return this.#session(tokens, user.id);
  }

  /** Spends the old pair in one statement, so that of two callers with the same token only one succeeds. */
  async refresh(refreshToken: string): Promise<Session | null> {
    const { tokens, stored } = this.#newPair();
    const session = await this.database.write
      .updateTable('sessions')
      .set(stored)
      .where('refresh_hash', '=', hashSecret(refreshToken))
      .where('refresh_expires', '>', this.now())
      .returning('user_id')
      .executeTakeFirst();
    return session ? this.#session(tokens, session.user_id) : null;
  }

  /** Gives the id of the session that ended, if there was one. */
  async signOut(refreshToken: string): Promise<number | undefined> {
    const ended = this.database.write
      .deleteFrom('sessions')
      .where('refresh_hash', '=', hashSecret(refreshToken));
    return (await ended.returning('id').executeTakeFirst())?.id;
  }

  async callerOf(token: string): Promise<Caller> {
    const session = await this.database.read
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['sessions.id', 'user_id', 'username', 'superadmin'])
      .where('token_hash', '=', hashSecret(token))
      .where('token_expires', '>', this.now())
      .executeTakeFirst();
    if (!session) throw unauthorized();
    const memberships = await this.#memberships(session.user_id);
    return {
      sessionId: session.id,
      userId: session.user_id,
      name: session.username,
      superadmin: session.superadmin === 1,
      memberships,
    };
  }

  /** Those of the sessions that were signed out or can no longer be refreshed. */
  async endedAmong(sessionIds: readonly number[]): Promise<number[]> {
    const ended = new Set(sessionIds);
    const lasting = this.database.read
      .selectFrom('sessions')
      .select('id')
      .where('refresh_expires', '>', this.now());
    for (const ids of statementsOf([...ended])) {
      for (const { id } of await lasting.where('id', 'in', ids).execute()) ended.delete(id);
    }
    return [...ended];
  }

  #newPair(): { tokens: Tokens; stored: Omit<Tables['sessions'], 'id' | 'user_id'> } {
    const tokens = { token: newSecret(32), refresh_token: newSecret(32) };
    const stored = {
      token_hash: hashSecret(tokens.token),
      token_expires: this.now() + TOKEN_LIFE_MS,
      refresh_hash: hashSecret(tokens.refresh_token),
      refresh_expires: this.now() + REFRESH_LIFE_MS,
    };
    return { tokens, stored };
  }

  async #session(tokens: Tokens, userId: number): Promise<Session> {
    const { uuid, username, superadmin } = await this.database.read
      .selectFrom('users')
      .select(['uuid', 'username', 'superadmin'])
      .where('id', '=', userId)
      .executeTakeFirstOrThrow();
    const companies = (await this.#memberships(userId)).map(({ key, name, role }) => ({ key, name, role }));
    return { ...tokens, user: { uuid, username, superadmin: superadmin === 1, companies } };
  }

  #memberships(userId: number): Promise<Membership[]> {
    return this.database.read
      .selectFrom('memberships')
      .innerJoin('companies', 'companies.id', 'company_id')
      .select(['company_id as companyId', 'key', 'name', 'role'])
      .where('user_id', '=', userId)
      .orderBy('company_id')
      .execute();
  }
}
