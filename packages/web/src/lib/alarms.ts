import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AlarmFilter, Alarms, ServiceStates } from '@thrum/protocol';
import { api } from './api.ts';
import type { Call } from './http.ts';
import { queryClient } from './query-client.ts';

/** The start of the key of every query that the `alarms` event outdates. */
export const ALARMS_KEY = ['alarms'];

export async function reloadAlarms(): Promise<void> {
  // A request already on its way may predate the change.
  await queryClient.cancelQueries({ queryKey: ALARMS_KEY });
  await queryClient.invalidateQueries({ queryKey: ALARMS_KEY });
}

/** Makes a change, and is done once the screen holds it. */
export async function changeAlarms(method: Call['method'], path: string, body: object): Promise<void> {
  await api(`/api/v2/${path}`, { method, body });
  await reloadAlarms();
}

export function alarmQueryOf(filter: AlarmFilter & { limit?: number; before?: number }): string {
  const given = Object.entries<string | number | undefined>(filter).filter(
    ([, value]) => value !== undefined,
  );
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export function useAlarms(filter: AlarmFilter & { limit?: number }, enabled = true): UseQueryResult<Alarms> {
  const query = alarmQueryOf(filter);
  return useQuery({
    queryKey: [...ALARMS_KEY, 'newest', query],
    queryFn: () => api<Alarms>(`/api/v2/alarms?${query}`),
    enabled,
  });
}

export function useService(): UseQueryResult<ServiceStates> {
  return useQuery({
    queryKey: [...ALARMS_KEY, 'service'],
    queryFn: () => api<ServiceStates>('/api/v2/service'),
  });
}
