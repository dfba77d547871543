import { useEffect } from 'react';
import { reloadAccount } from '../api/account.ts';
import { reloadAlarms, useAlarms } from '../api/alarms.ts';
import { reloadMembers } from '../api/members.ts';
import { reloadNotes } from '../api/notes.ts';
import { renewSession } from '../api/session.ts';
import { coalesce } from '../lib/async.ts';
import { useSession } from '../state/session.ts';
import { errorCodeOf, type LiveSocket, openSocket, type SocketFactory } from './connection.ts';
import { startLiveFeed, useLive } from './live-store.ts';

const ALARM_RELOAD_INTERVAL_MS = 500;

/** Feeds the live store with all of a company's readings, as the signed-in user, until the returned function is called. */
export function startCompanyFeed(company: string, onAssetsChanged: () => void): () => void {
  const reloads = {
    account: reloadAccount,
    alarms: coalesce(reloadAlarms, ALARM_RELOAD_INTERVAL_MS),
    members: () => void reloadMembers(),
    notes: () => void reloadNotes(),
  };

  const createSocket: SocketFactory = (first, retry) => {
    const token = useSession.getState().session?.token ?? '';
    const socket: LiveSocket = openSocket({ token, company }, first);
    socket.on('connect', () => {
      // Any of these events may have been missed while no socket was open.
      for (const reload of Object.values(reloads)) reload();
      socket.emit('subscribe', { all: true }, (answer) => {
        if ('error' in answer) retry();
      });
    });
    socket.on('assets', onAssetsChanged).on('alarms', reloads.alarms);
    socket.on('account', reloads.account).on('members', reloads.members).on('notes', reloads.notes);
    socket.on('connect_error', (error) => {
      // If the token cannot be renewed now, the next refusal tries again.
      if (errorCodeOf(error) === 'unauthorized') renewSession(token).catch(() => undefined);
      // The company is gone, or the user is no longer in it.
      if (errorCodeOf(error) === 'not_found') reloadAccount();
    });
    return socket;
  };
  return startLiveFeed(createSocket, onAssetsChanged);
}

/** The server sends no event when an alarm's shelving expires, so this reloads the alarms at that time. */
export function useShelfExpiry(enabled: boolean): void {
  const { data } = useAlarms({ state: 'shelved', limit: 1000 }, enabled);
  const ends = data?.alarms.map(({ shelved_until }) => shelved_until ?? Infinity) ?? [];
  const passed = useLive(({ now }) => ends.filter((end) => end < now).join());
  useEffect(() => {
    if (passed) void reloadAlarms();
  }, [passed]);
}
