import type { Session } from '@thrum/protocol';
import { useAccessChange } from './access-change.ts';
import { hasStatus, send } from './http.ts';
import { pause } from './pause.ts';
import { readKeptSession, writeKeptSession } from './session-storage.ts';
import { setSession, useSession } from './session.ts';

const OTHER_TAB_GRACE_MS = 1500;

let renewal: Promise<void> | null = null;

/** The pair that another tab has put in place of this one. */
function keptSuccessor(spent: Session): Session | null {
  const kept = readKeptSession();
  return kept?.user.uuid === spent.user.uuid && kept.token !== spent.token ? kept : null;
}

async function refresh(spent: Session): Promise<Session | null> {
  const { refresh_token } = spent;
  try {
    return await send<Session>('/api/v1/auth/refresh', { method: 'POST', body: { refresh_token } });
  } catch (error) {
    if (!hasStatus(error, 400, 401)) throw error;
    // Tabs can race for one refresh token, and plain http has no Web Locks: the loser waits for the winner.
    if (readKeptSession()) await pause(OTHER_TAB_GRACE_MS);
    return keptSuccessor(spent);
  }
}

async function replace(spent: Session): Promise<void> {
  const next = keptSuccessor(spent) ?? (await refresh(spent));
  const { session, signedOut } = useSession.getState();
  if (signedOut || session?.token !== spent.token) return;
  if (readKeptSession()?.token === spent.token) writeKeptSession(next);
  if (!next) useAccessChange.setState({ change: { kind: 'ended' } });
  setSession(next);
}

/**
 * Replaces a token that the server refused, once however many callers ask, or ends the session.
 * It rejects, and keeps the session, if the server cannot be asked.
 */
export async function renewSession(refusedToken: string): Promise<void> {
  const { session, signedOut } = useSession.getState();
  if (signedOut || session?.token !== refusedToken) return;
  renewal ??= replace(session).finally(() => (renewal = null));
  await renewal;
}
