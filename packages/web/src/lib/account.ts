import type { User } from '@thrum/protocol';
import { changeBetween, useAccessChange } from './access-change.ts';
import { api } from './api.ts';
import type { Call } from './http.ts';
import { queryClient } from './query-client.ts';
import { readKeptSession, writeKeptSession } from './session-storage.ts';
import { setSession, useSession } from './session.ts';

let asked = 0;
let answered = 0;

/** A tab sees another's write a moment late, so a needless write could put a spent pair over a new one. */
function keepUser(token: string, user: User): void {
  const kept = readKeptSession();
  if (kept?.token !== token || JSON.stringify(kept.user) === JSON.stringify(user)) return;
  writeKeptSession({ ...kept, user });
}

function setUser(user: User): void {
  const { session, signedOut } = useSession.getState();
  if (signedOut || session?.user.uuid !== user.uuid) return;
  const change = changeBetween(session.user, user);
  if (change || user.companies.length > session.user.companies.length) useAccessChange.setState({ change });
  keepUser(session.token, user);
  setSession({ ...session, user });
}

/** Calls a route that answers with the signed-in user. A slow answer never undoes a later one. */
export async function callAccount(path = '', call: Pick<Call, 'method' | 'body'> = {}): Promise<User> {
  const turn = (asked += 1);
  const user = await api<User>(`/api/v2/account${path}`, call);
  if (turn > answered) {
    answered = turn;
    setUser(user);
  }
  return user;
}

/** A failure needs no answer here: the socket fails with it, and asks again when it is back. */
export function followAccount(): void {
  callAccount().catch(() => undefined);
}

/** The start of the key of every query that the `members` event outdates. */
export const MEMBERS_KEY = ['members'];

export async function reloadMembers(): Promise<void> {
  // A request already on its way may predate the change.
  await queryClient.cancelQueries({ queryKey: MEMBERS_KEY });
  await queryClient.invalidateQueries({ queryKey: MEMBERS_KEY });
}
