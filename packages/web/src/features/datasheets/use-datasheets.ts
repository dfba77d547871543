import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Datasheet } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { PLANT_KEY, reloadPlant } from '../../lib/plant-query.ts';

const ALL = '/api/v2/datasheets';

export const datasheetPath = (uuid: string): string => `/app/datasheet/${encodeURIComponent(uuid)}`;

/** Kept under the plant's key, so that it is fetched again with every change to the plant. */
export function useDatasheets(): UseQueryResult<Datasheet[]> {
  return useQuery({ queryKey: [...PLANT_KEY, { part: 'datasheets' }], queryFn: () => api<Datasheet[]>(ALL) });
}

export async function uploadDatasheet(body: FormData): Promise<void> {
  await api(ALL, { method: 'POST', body });
  await reloadPlant();
}

export async function renameDatasheet(uuid: string, body: object): Promise<void> {
  await api(`${ALL}/${uuid}`, { method: 'PATCH', body });
  await reloadPlant();
}

/** `leave` runs before the list is fetched again, for a page that shows this datasheet alone. */
export async function deleteDatasheet(uuid: string, leave?: () => void): Promise<void> {
  await api(`${ALL}/${uuid}`, { method: 'DELETE' });
  leave?.();
  await reloadPlant();
}
