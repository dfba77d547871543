import { create } from 'zustand';
import { CONNECTING, type LiveState } from './live-state.ts';
import { NO_READINGS, type SensorState } from './sensor-state.ts';

export const useLive = create<LiveState>(() => CONNECTING);

/** The caller renders again only when this sensor changes. */
export function useSensor(code: string): SensorState {
  return useLive(({ sensors }) => sensors.get(code) ?? NO_READINGS);
}

// The browser's own clock is used only until the first frame, before which there is nothing to evaluate.
let anchor = { server: Date.now(), monotonic: performance.now() };

export function setServerClock(now: number): void {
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
