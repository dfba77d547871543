import { type Session, type SignIn, signOutKeyOf } from '@thrum/protocol';
import { sleep } from '../lib/async.ts';
import { browserStore } from '../lib/storage.ts';
import { readRememberedSession, writeRememberedSession } from '../state/session-storage.ts';
import { setSession, useAccessChange, useSession } from '../state/session.ts';
import { hasStatus } from './errors.ts';
import { send } from './http.ts';

const OTHER_TAB_GRACE_MS = 1500;
const SIGN_OUTS_KEY = 'pendingSignOuts';
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 15_000;

export const createSession = (body: SignIn): Promise<Session> => send('POST /api/v1/auth', body);

let renewal: Promise<void> | null = null;

/** Returns the newer tokens that another tab has stored for the same user, if there are any. */
function renewedByOtherTab(expired: Session): Session | null {
  const remembered = readRememberedSession();
  return remembered?.user.uuid === expired.user.uuid && remembered.token !== expired.token
    ? remembered
    : null;
}

async function refreshTokens(expired: Session): Promise<Session | null> {
  try {
    return await send<Session>('POST /api/v1/auth/refresh', { refresh_token: expired.refresh_token });
  } catch (error) {
    if (!hasStatus(error, 400, 401)) throw error;
    // Tabs can race for one refresh token, and plain http has no Web Locks, so the loser waits for the winner.
    if (readRememberedSession()) await sleep(OTHER_TAB_GRACE_MS);
    return renewedByOtherTab(expired);
  }
}

async function replaceSession(expired: Session): Promise<void> {
  const next = renewedByOtherTab(expired) ?? (await refreshTokens(expired));
  const { session, signedOut } = useSession.getState();
  if (signedOut || session?.token !== expired.token) return;
  if (readRememberedSession()?.token === expired.token) writeRememberedSession(next);
  if (!next) useAccessChange.setState({ change: { kind: 'ended' } });
  setSession(next);
}

/**
 * Replaces a token that the server refused, or ends the session. Concurrent callers share one renewal.
 * If the server cannot be reached, the promise rejects and the session stays.
 */
export async function renewSession(refusedToken: string): Promise<void> {
  const { session, signedOut } = useSession.getState();
  if (signedOut || session?.token !== refusedToken) return;
  renewal ??= replaceSession(session).finally(() => (renewal = null));
  await renewal;
}

/** A sign-out stays in local storage until the server confirms it, so it survives a lost request and a closed tab. */
function readPendingSignOuts(): string[] {
  const stored = browserStore.readJson(SIGN_OUTS_KEY);
  return Array.isArray(stored) ? stored.filter((key) => typeof key === 'string') : [];
}

function writePendingSignOuts(keys: string[]): void {
  browserStore.write(SIGN_OUTS_KEY, keys.length > 0 ? JSON.stringify(keys) : null);
}

async function deliverSignOut(key: string): Promise<void> {
  // A 400 means that the key is damaged, so a retry would not help.
  const isDone = (): Promise<boolean> =>
    send('POST /api/v1/auth/logout', { refresh_token: key }).then(
      () => true,
      (error: unknown) => hasStatus(error, 400),
    );
  for (let waitMs = FIRST_RETRY_MS; !(await isDone()); waitMs = Math.min(2 * waitMs, MAX_RETRY_MS))
    await sleep(waitMs);
  writePendingSignOuts(readPendingSignOuts().filter((other) => other !== key));
}

/** Ends a session on the server. The key that the browser stores meanwhile can end the session but cannot use it. */
export function revokeSession({ refresh_token }: Session): void {
  const key = signOutKeyOf(refresh_token);
  writePendingSignOuts([...readPendingSignOuts(), key]);
  void deliverSignOut(key);
}

/** Sends the sign-outs that earlier tabs could not deliver, and those that other open tabs make from now on. */
export function resumeSignOuts(): void {
  const started = new Set<string>();
  function deliverNew(): void {
    for (const key of readPendingSignOuts().filter((one) => !started.has(one))) {
      started.add(key);
      void deliverSignOut(key);
    }
  }
  deliverNew();
  addEventListener('storage', ({ key }) => key === SIGN_OUTS_KEY && deliverNew());
}
