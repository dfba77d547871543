import { create } from 'zustand';
import { CONNECTING, type LiveState } from './live-state.ts';
import { NO_READINGS, type SensorState } from './sensor-state.ts';

export const useLive = create<LiveState>(() => CONNECTING);

/** Renders again only when this sensor changes. */
export function useSensor(code: string): SensorState {
  return useLive(({ sensors }) => sensors.get(code) ?? NO_READINGS);
}

let anchor = { server: Date.now(), monotonic: performance.now() };

export function setServerClock(now: number): void {
  anchor = { server: now, monotonic: performance.now() };
}

/** The server's clock, carried forward by elapsed time, which a wrong or changed local clock cannot move. */
export function serverNow(): number {
  return Math.round(anchor.server + performance.now() - anchor.monotonic);
}

/** Without the link, or after a failed request, alarms are only as they were last heard of. */
export function useIsCurrent({ isError }: { isError: boolean }): boolean {
  return useLive(({ link }) => link.status !== 'lost') && !isError;
}
