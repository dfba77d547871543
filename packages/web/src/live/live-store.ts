import { create } from 'zustand';
import { CONNECTING, type LiveState } from './live-state.ts';
import { NEVER_HEARD, type SensorState } from './sensor-state.ts';

export const useLive = create<LiveState>(() => CONNECTING);

/** Renders again only when this sensor changes. */
export function useSensor(code: string): SensorState {
  return useLive(({ sensors }) => sensors.get(code) ?? NEVER_HEARD);
}
