// The last step of a reading's way. Frames from the server update this store, and components read it with `useSensor`.
import type { SensorState } from '@thrum/domain';
import type { Frame } from '@thrum/protocol';
import { create } from 'zustand';
import { keepConnected, FRAME_TIMEOUT_MS, type SocketFactory } from './connection.ts';
import { applyFrame, applyLinkLoss, applyTime, CONNECTING, type LiveState } from './live-state.ts';
import { NO_READINGS } from './sensor-state.ts';

const SWEEP_MS = 1000;

export const useLive = create<LiveState>(() => CONNECTING);

/** The caller renders again only when this sensor changes. */
export function useSensor(code: string): SensorState {
  return useLive(({ sensors }) => sensors.get(code) ?? NO_READINGS);
}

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

// The browser's own clock is used only until the first frame, before which there is nothing to evaluate.
let anchor = { server: Date.now(), monotonic: performance.now() };

function setServerClock(now: number): void {
  anchor = { server: now, monotonic: performance.now() };
}

/** The server's clock is carried forward by elapsed time, so a wrong or changed local clock cannot move it. */
export function serverNow(): number {
  return Math.round(anchor.server + performance.now() - anchor.monotonic);
}

/** A query's data may be outdated while the link is lost, or after its request has failed. */
export function useIsCurrent({ isError }: { isError: boolean }): boolean {
  return useLive(({ link }) => link.status !== 'lost') && !isError;
}
