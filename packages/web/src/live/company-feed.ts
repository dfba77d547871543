import { followAccount, reloadMembers } from '../lib/account.ts';
import { reloadAlarms } from '../lib/alarms.ts';
import { coalesce } from '../lib/coalesce.ts';
import { reloadNotes } from '../lib/notes.ts';
import { renewSession } from '../lib/renew-session.ts';
import { useSession } from '../lib/session.ts';
import type { Dial } from './connection.ts';
import { startLiveFeed } from './live-feed.ts';
import { type LiveSocket, openSocket, refusalIn } from './open-socket.ts';

const REST_BETWEEN_ALARMS_MS = 500;

/** Feeds the live store with all of a company's readings, as the signed-in user, until the returned function is called. */
export function startCompanyFeed(company: string, onAssetsChanged: () => void): () => void {
  const nudges = {
    account: followAccount,
    alarms: coalesce(reloadAlarms, REST_BETWEEN_ALARMS_MS),
    members: () => void reloadMembers(),
    notes: () => void reloadNotes(),
  };

  const dial: Dial = (first, retry) => {
    const token = useSession.getState().session?.token ?? '';
    const socket: LiveSocket = openSocket({ token, company }, first);
    socket.on('connect', () => {
      // Any of them may have been missed while no socket was open.
      for (const nudge of Object.values(nudges)) nudge();
      socket.emit('subscribe', { all: true }, (answer) => {
        if ('error' in answer) retry();
      });
    });
    socket.on('assets', onAssetsChanged).on('alarms', nudges.alarms);
    socket.on('account', nudges.account).on('members', nudges.members).on('notes', nudges.notes);
    socket.on('connect_error', (error) => {
      // If the token cannot be renewed now, the next refusal asks again.
      if (refusalIn(error) === 'unauthorized') renewSession(token).catch(() => undefined);
      // The company is gone, or the user is no longer in it.
      if (refusalIn(error) === 'not_found') followAccount();
    });
    return socket;
  };
  return startLiveFeed(dial, onAssetsChanged);
}
