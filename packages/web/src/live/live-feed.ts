import type { Frame } from '@thrum/protocol';
import { keepConnected, SILENCE_MS, type SocketFactory } from './connection.ts';
import { applyFrame, applyLinkLoss, applyTime, CONNECTING } from './live-state.ts';
import { serverNow, setServerClock, useLive } from './live-store.ts';

const SWEEP_MS = 1000;

const frameListeners = new Set<(frame: Frame) => void>();

/** For a view that needs every sample, not only the latest. */
export function onFrame(listener: (frame: Frame) => void): () => void {
  frameListeners.add(listener);
  return () => frameListeners.delete(listener);
}

/**
 * Feeds the live store until the returned function is called. `onReconnected` is for whatever was announced
 * while the link was down, and so has been missed.
 */
export function startLiveFeed(dial: SocketFactory, onReconnected: () => void): () => void {
  let silence: ReturnType<typeof setTimeout> | undefined;

  function awaitFrame(since: number): void {
    clearTimeout(silence);
    silence = setTimeout(() => useLive.setState((state) => applyLinkLoss(state, since)), SILENCE_MS);
  }

  function receive(frame: Frame): void {
    const reconnected = frame.snapshot && useLive.getState().link.status !== 'connecting';
    setServerClock(frame.now);
    awaitFrame(frame.now);
    useLive.setState((state) => applyFrame(state, frame));
    for (const listener of frameListeners) listener(frame);
    if (reconnected) onReconnected();
  }

  awaitFrame(serverNow());
  const sweeper = setInterval(() => useLive.setState((state) => applyTime(state, serverNow())), SWEEP_MS);
  const disconnect = keepConnected(dial, receive);

  return () => {
    disconnect();
    clearInterval(sweeper);
    clearTimeout(silence);
    useLive.setState(CONNECTING);
  };
}
