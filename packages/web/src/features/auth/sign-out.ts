import type { Session } from '@thrum/protocol';
import { send } from '../../lib/http.ts';
import { pause } from '../../lib/pause.ts';
import { readKeptSession, writeKeptSession, writeTabSession } from '../../lib/session-storage.ts';
import { setSession, useSession } from '../../lib/session.ts';

const LEAVE_AFTER_MS = 500;

/** A server out of reach must not keep anyone signed in on a shared screen, so a failure changes nothing. */
function revoke({ refresh_token }: Session): void {
  send('/api/v1/auth/logout', { method: 'POST', body: { refresh_token } }).catch(() => undefined);
}

export async function signOut(): Promise<void> {
  const { session } = useSession.getState();
  const kept = readKeptSession();
  useSession.setState({ signedOut: true });
  writeTabSession(null, null);
  writeKeptSession(null);

  if (session) revoke(session);
  if (kept && kept.token !== session?.token) revoke(kept);
  await pause(LEAVE_AFTER_MS);
  setSession(null);
}
