import { revokeSession } from '../../api/session.ts';
import { sleep } from '../../lib/async.ts';
import {
  readRememberedSession,
  writeRememberedSession,
  writeTabSession,
} from '../../state/session-storage.ts';
import { setSession, useSession } from '../../state/session.ts';

const LEAVE_AFTER_MS = 500;

/**
 * The browser forgets the session first, so that an unreachable server cannot keep anyone signed in on a
 * shared screen.
 */
export async function signOut(): Promise<void> {
  const { session } = useSession.getState();
  const kept = readRememberedSession();
  useSession.setState({ signedOut: true });
  writeTabSession(null, null);
  writeRememberedSession(null);

  if (session) revokeSession(session);
  if (kept && kept.token !== session?.token) revokeSession(kept);
  await sleep(LEAVE_AFTER_MS);
  setSession(null);
}
