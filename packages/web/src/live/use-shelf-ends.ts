import { useEffect } from 'react';
import { reloadAlarms, useAlarms } from '../lib/alarms.ts';
import { useLive } from './live-store.ts';

/** The server says nothing when a shelf runs out, so alarms are asked for again by its clock. */
export function useShelfEnds(enabled: boolean): void {
  const { data } = useAlarms({ state: 'shelved', limit: 1000 }, enabled);
  const ends = data?.alarms.map(({ shelved_until }) => shelved_until ?? Infinity) ?? [];
  const passed = useLive(({ now }) => ends.filter((end) => end < now).join());
  useEffect(() => {
    if (passed) void reloadAlarms();
  }, [passed]);
}
