import { ACCOUNT_NAMESPACE, type AccountEvents } from '@thrum/protocol';
import { useEffect } from 'react';
import type { Socket } from 'socket.io-client';
import { reloadAccount } from '../api/account.ts';
import { useSession } from '../state/session.ts';
import { openSocket } from './connection.ts';

const RETRY_MS = 3000;

/** Keeps the signed-in user up to date on a page outside the shell, which has no live feed to do so. */
export function useAccountFeed(): void {
  const token = useSession(({ session }) => session?.token);
  useEffect(() => {
    if (token === undefined) return;
    const socket: Socket<AccountEvents> = openSocket({ token }, 'websocket', ACCOUNT_NAMESPACE);
    let timer: ReturnType<typeof setTimeout> | undefined;

    /** If the token was the cause, reloading the account renews it or ends the session. */
    function retry(): void {
      reloadAccount();
      clearTimeout(timer);
      timer = setTimeout(() => socket.disconnect().connect(), RETRY_MS);
    }

    socket.on('connect', reloadAccount).on('account', reloadAccount);
    socket.on('disconnect', retry).on('connect_error', retry);
    return () => {
      clearTimeout(timer);
      socket.removeAllListeners().disconnect();
    };
  }, [token]);
}
