import { sql, type RawBuilder } from 'kysely';
import { engineOf, type Queries } from '../platform/index.ts';

export type BucketKey = [seriesId: number, time: number];

/**
 * Returns the keys as a table `wanted (series_id, time)`. They travel as one parameter, so the statement is quick to
 * build and to parse. A cross join from this table makes SQLite look each key up instead of scanning the buckets.
 */
export function wantedKeys(queries: Queries, keys: readonly BucketKey[]): RawBuilder<unknown> {
  if (engineOf(queries) === 'sqlite')
    return sql`(select value ->> 0 as series_id, value ->> 1 as time from json_each(${JSON.stringify(keys)})) as wanted`;
  const column = (place: 0 | 1): string => `{${keys.map((key) => key[place]).join()}}`;
  return sql`unnest(cast(${column(0)} as integer[]), cast(${column(1)} as bigint[])) as wanted (series_id, time)`;
}
