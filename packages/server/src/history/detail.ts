import type { Tier } from '@thrum/domain';

/**
 * The finest data left of an hour, as `hour_buckets.detail`. Retention thins a series' hour as a whole.
 * A query for one series compares it with < or >, since with = SQLite would take the index that retention uses.
 */
export const DETAIL = { raw: 2, minute: 1, hour: 0 } as const satisfies Record<Tier, number>;
