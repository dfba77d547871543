import { pause } from '../../lib/pause.ts';
import { revokeSession } from '../../lib/pending-sign-outs.ts';
import { readKeptSession, writeKeptSession, writeTabSession } from '../../lib/session-storage.ts';
import { setSession, useSession } from '../../lib/session.ts';

const LEAVE_AFTER_MS = 500;

/** The browser forgets the session at once, since a server out of reach must not keep anyone signed in on a shared screen. */
export async function signOut(): Promise<void> {
  const { session } = useSession.getState();
  const kept = readKeptSession();
  useSession.setState({ signedOut: true });
  writeTabSession(null, null);
  writeKeptSession(null);

  if (session) revokeSession(session);
  if (kept && kept.token !== session?.token) revokeSession(kept);
  await pause(LEAVE_AFTER_MS);
  setSession(null);
}
