import type { Session, SignIn } from '@thrum/protocol';
import { createSession } from '../../api/session.ts';
import { writeRememberedSession } from '../../state/session-storage.ts';
import { setSession, useAccessChange, useSession } from '../../state/session.ts';

export function beginSession(session: Session, keep = false): void {
  writeRememberedSession(keep ? session : null);
  useAccessChange.setState({ change: null });
  useSession.setState({ signedOut: false });
  setSession(session);
}

export async function signIn({ keep, ...body }: SignIn & { keep: boolean }): Promise<void> {
  beginSession(await createSession(body), keep);
}
