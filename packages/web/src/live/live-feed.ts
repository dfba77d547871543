import type { Frame } from '@thrum/protocol';
import { followAccount, reloadMembers } from '../lib/account.ts';
import { renewSession } from '../lib/renew-session.ts';
import { useSession } from '../lib/session.ts';
import { keepConnected, SILENCE_MS } from './connection.ts';
import { afterFrame, afterLoss, afterSweep, CONNECTING } from './live-state.ts';
import { useLive } from './live-store.ts';
import { serverNow, setServerClock } from './server-clock.ts';

const SWEEP_MS = 1000;

const frameListeners = new Set<(frame: Frame) => void>();

/** For a view that needs every sample, not only the latest. */
export function onFrame(listener: (frame: Frame) => void): () => void {
  frameListeners.add(listener);
  return () => frameListeners.delete(listener);
}

export interface FeedEvents {
  onAssetsChanged: () => void;
  /** Whatever was announced while the link was down has been missed. */
  onReconnected: () => void;
}

/** Feeds the live store with one company's readings until the returned function is called. */
export function startLiveFeed(company: string, events: FeedEvents): () => void {
  let silence: ReturnType<typeof setTimeout> | undefined;

  function awaitFrame(since: number): void {
    clearTimeout(silence);
    silence = setTimeout(() => useLive.setState((state) => afterLoss(state, since)), SILENCE_MS);
  }

  function receive(frame: Frame): void {
    const reconnected = frame.snapshot && useLive.getState().link.status !== 'connecting';
    setServerClock(frame.now);
    awaitFrame(frame.now);
    useLive.setState((state) => afterFrame(state, frame));
    for (const listener of frameListeners) listener(frame);
    if (reconnected) events.onReconnected();
  }

  awaitFrame(serverNow());
  const sweeper = setInterval(() => useLive.setState((state) => afterSweep(state, serverNow())), SWEEP_MS);
  const disconnect = keepConnected({
    auth: () => ({ token: useSession.getState().session?.token ?? '', company }),
    onUnauthorized: renewSession,
    onFrame: receive,
    onAssets: events.onAssetsChanged,
    onAccount: followAccount,
    onMembers: () => void reloadMembers(),
  });

  return () => {
    disconnect();
    clearInterval(sweeper);
    clearTimeout(silence);
    useLive.setState(CONNECTING);
  };
}
