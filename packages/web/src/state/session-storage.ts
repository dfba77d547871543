import type { Session } from '@thrum/protocol';
import { browserStore, tabStore } from '../lib/storage.ts';

const TAB_KEYS = ['user', 'token', 'key', 'keys', 'access_token', 'refresh_token'] as const;
const REMEMBERED_KEY = 'keptSession';

function asSession(stored: unknown): Session | null {
  const { token, refresh_token, user } = (stored ?? {}) as Partial<Session>;
  const hasTokens = typeof token === 'string' && typeof refresh_token === 'string';
  return hasTokens && Array.isArray(user?.companies) && Array.isArray(user.join_requests)
    ? { token, refresh_token, user }
    : null;
}

export function readTabSession(): Session | null {
  return asSession({
    token: tabStore.read('access_token'),
    refresh_token: tabStore.read('refresh_token'),
    user: tabStore.readJson('user'),
  });
}

export function readTabCompany(): string | null {
  return tabStore.read('key');
}

export function writeTabSession(session: Session | null, company: string | null): void {
  const entries = session && {
    user: JSON.stringify(session.user),
    token: session.token,
    key: company,
    keys: JSON.stringify(session.user.companies.map(({ key }) => key)),
    access_token: session.token,
    refresh_token: session.refresh_token,
  };
  for (const key of TAB_KEYS) tabStore.write(key, entries?.[key] ?? null);
}

/** 'Keep me signed in' stores the session in local storage, which all tabs share. */
export function readRememberedSession(): Session | null {
  return asSession(browserStore.readJson(REMEMBERED_KEY));
}

export function writeRememberedSession(session: Session | null): void {
  browserStore.write(REMEMBERED_KEY, session && JSON.stringify(session));
}
