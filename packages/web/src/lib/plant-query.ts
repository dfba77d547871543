import { queryClient } from './query-client.ts';

export const PLANT_KEY = ['plant'];

/** For after a save: once this is done, `usePlant` holds the change, so a page can go to what was made. */
export async function reloadPlant(): Promise<void> {
  const filter = { queryKey: PLANT_KEY };
  // A request already on its way may predate the change.
  if (queryClient.isFetching(filter)) await queryClient.refetchQueries(filter, { cancelRefetch: false });
  await queryClient.invalidateQueries(filter, { cancelRefetch: false });
}
