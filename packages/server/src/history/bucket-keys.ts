import { sql, type RawBuilder } from 'kysely';
import { engineOf, type Queries, type Tables } from '../platform/index.ts';

export type BucketKey = [seriesId: number, time: number];

/**
 * Returns the keys as a table `wanted (series_id, time)`. They travel as one parameter, so the statement is quick to
 * build and to parse.
 */
export function wantedKeys(queries: Queries, keys: readonly BucketKey[]): RawBuilder<unknown> {
  if (engineOf(queries) === 'sqlite')
    return sql`(select value ->> 0 as series_id, value ->> 1 as time from json_each(${JSON.stringify(keys)})) as wanted`;
  const column = (place: 0 | 1): string => `{${keys.map((key) => key[place]).join()}}`;
  return sql`unnest(cast(${column(0)} as integer[]), cast(${column(1)} as bigint[])) as wanted (series_id, time)`;
}

/**
 * Follows a table `wanted`, and joins the row of each key as `bucket`. Each form makes its database look the keys up,
 * where it might otherwise scan the buckets.
 */
export function joinBuckets(queries: Queries, table: keyof Tables): RawBuilder<unknown> {
  const matching = sql`${sql.table(table)} as bucket
    where bucket.series_id = wanted.series_id and bucket.time = wanted.time`;
  return engineOf(queries) === 'sqlite'
    ? sql`cross join ${matching}`
    : sql`cross join lateral (select * from ${matching} limit 1) as bucket`;
}
