import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Datasheet, PublicMachine } from '@thrum/protocol';
import { UNCACHED, useRequest } from './client.ts';
import { nullOnStatus } from './errors.ts';
import { download } from './files.ts';
import { route, send } from './http.ts';
import { changePlant, PLANT, removeFromPlant } from './plant.ts';

export const useDatasheets = (): UseQueryResult<Datasheet[]> => useRequest(PLANT, 'GET /api/v2/datasheets');

export const uploadDatasheet = (body: FormData): Promise<Datasheet> =>
  changePlant('POST /api/v2/datasheets', body);

export const renameDatasheet = (uuid: string, body: Pick<Datasheet, 'name'>): Promise<Datasheet> =>
  changePlant(route`PATCH /api/v2/datasheets/${uuid}`, body);

export const deleteDatasheet = (uuid: string, leavePage?: () => void): Promise<void> =>
  removeFromPlant(route`DELETE /api/v2/datasheets/${uuid}`, leavePage);

export const downloadDatasheet = (path: string, name: string): Promise<void> => download(`GET ${path}`, name);

/** Loads a machine's nameplates and datasheets without a session. The data is null unless the machine is public. */
export function usePublicMachine(
  uuid: string | null,
  enabled: boolean,
): UseQueryResult<PublicMachine | null> {
  return useQuery({
    queryKey: ['public-machine', uuid],
    queryFn: () =>
      uuid === null
        ? null
        : send<PublicMachine>(route`GET /api/v2/public/machines/${uuid}`).catch(nullOnStatus(400, 404)),
    enabled,
    ...UNCACHED,
  });
}
