import { DEFAULT_RETENTION, type Retention, type Tier } from '@thrum/domain';
import { readInstallationJson, saveInstallationJson, type Queries } from '../platform/index.ts';

const NAME = 'retention';

/**
 * An hour's `detail` names the finest data that is left of an hour, since retention thins a series' hour as a whole.
 * A query for one series compares it with < or >, because with = SQLite would choose the index that retention uses.
 */
export const DETAIL = { raw: 2, minute: 1, hour: 0 } as const satisfies Record<Tier, number>;

export async function readRetention(queries: Queries): Promise<Retention> {
  return (await readInstallationJson<Retention>(queries, NAME)) ?? DEFAULT_RETENTION;
}

export function saveRetention(queries: Queries, retention: Retention): Promise<void> {
  return saveInstallationJson(queries, NAME, retention);
}
