import type { Session, SignIn } from '@thrum/protocol';
import { send } from '../../lib/http.ts';
import { writeKeptSession } from '../../lib/session-storage.ts';
import { setSession, useSession } from '../../lib/session.ts';

export async function signIn({ keep, ...body }: SignIn & { keep: boolean }): Promise<void> {
  const session = await send<Session>('/api/v1/auth', { method: 'POST', body });
  writeKeptSession(keep ? session : null);
  useSession.setState({ signedOut: false });
  setSession(session);
}
