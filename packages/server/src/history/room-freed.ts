// On a full disk, PostgreSQL has room for readings again only after history is deleted. Its own count of deleted rows
// cannot show that for `sparse_buckets`, from which folding deletes too, so the deleting code leaves a mark.
import { newSecret, setInstallationValue, type Queries } from '../platform/index.ts';

/** The row of `installation` with this name changes whenever retention or an erasure has freed room. */
export const ROOM_FREED = 'room freed';

export const markRoomFreed = (queries: Queries): Promise<void> =>
  setInstallationValue(queries, ROOM_FREED, newSecret(6));
