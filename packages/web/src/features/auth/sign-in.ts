import type { Session, SignIn } from '@thrum/protocol';
import { useAccessChange } from '../../lib/access-change.ts';
import { send } from '../../lib/http.ts';
import { writeKeptSession } from '../../lib/session-storage.ts';
import { setSession, useSession } from '../../lib/session.ts';

export function beginSession(session: Session, keep = false): void {
  writeKeptSession(keep ? session : null);
  useAccessChange.setState({ change: null });
  useSession.setState({ signedOut: false });
  setSession(session);
}

export async function signIn({ keep, ...body }: SignIn & { keep: boolean }): Promise<void> {
  beginSession(await send<Session>('/api/v1/auth', { method: 'POST', body }), keep);
}
