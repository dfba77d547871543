import { queryClient } from './query-client.ts';

export const NOTES_KEY = ['notes'];

export async function reloadNotes(): Promise<void> {
  // A request already on its way may predate the change.
  await queryClient.cancelQueries({ queryKey: NOTES_KEY });
  await queryClient.invalidateQueries({ queryKey: NOTES_KEY });
}
