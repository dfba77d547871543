// `receive` takes each frame of values from the server's socket, and `applyFrame` puts them into the store and grades
// them. A component such as components/sensor-readings.tsx reads the result with `useSensor`, and renders again.
import type { Frame } from '@thrum/protocol';
import { keepConnected, FRAME_TIMEOUT_MS, type SocketFactory } from './connection.ts';
import { applyFrame, applyLinkLoss, applyTime, CONNECTING } from './live-state.ts';
import { serverNow, setServerClock, useLive } from './live-store.ts';

const SWEEP_MS = 1000;

const frameListeners = new Set<(frame: Frame) => void>();

/** The store keeps only the latest values, so a view that needs every sample listens here. */
export function onFrame(listener: (frame: Frame) => void): () => void {
  frameListeners.add(listener);
  return () => frameListeners.delete(listener);
}

/**
 * Feeds the live store until the returned function is called. `onReconnected` should reload whatever may have changed
 * while the link was down.
 */
export function startLiveFeed(createSocket: SocketFactory, onReconnected: () => void): () => void {
  let frameTimer: ReturnType<typeof setTimeout> | undefined;

  function restartFrameTimer(since: number): void {
    clearTimeout(frameTimer);
    frameTimer = setTimeout(() => useLive.setState((state) => applyLinkLoss(state, since)), FRAME_TIMEOUT_MS);
  }

  function receive(frame: Frame): void {
    const reconnected = frame.snapshot && useLive.getState().link.status !== 'connecting';
    setServerClock(frame.now);
    restartFrameTimer(frame.now);
    useLive.setState((state) => applyFrame(state, frame));
    for (const listener of frameListeners) listener(frame);
    if (reconnected) onReconnected();
  }

  restartFrameTimer(serverNow());
  const sweeper = setInterval(() => useLive.setState((state) => applyTime(state, serverNow())), SWEEP_MS);
  const disconnect = keepConnected(createSocket, receive);

  return () => {
    disconnect();
    clearInterval(sweeper);
    clearTimeout(frameTimer);
    useLive.setState(CONNECTING);
  };
}
