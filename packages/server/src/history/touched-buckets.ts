// Before readings can be merged into history, the buckets that they touch are read in three queries at most.
import { floorTo, HOUR_MS } from '@thrum/domain';
import { sql } from 'kysely';
import type { Queries, Tables } from '../platform/index.ts';
import { joinBuckets, wantedKeys, type BucketKey } from './bucket-keys.ts';
import type { SparseBucket } from './sparse-bucket.ts';
import type { Hour, SparseHour } from './sparse-hour.ts';
import { readHomeBuckets } from './sparse-store.ts';

type Keyed = Record<'series_id' | 'time', number>;
export type DenseHour = Pick<Hour, 'detail' | 'min' | 'max'>;
type DenseMinute = Pick<Tables['minute_buckets'], 'min' | 'max' | 'samples'>;

/** The maps are keyed by time. */
export interface TouchedBuckets {
  hours: Map<number, DenseHour | SparseHour>;
  /** These are the touched minutes of the dense hours. */
  minutes: Map<number, DenseMinute>;
  /** These are the homes of the hours that are not dense. */
  homes: SparseBucket[];
}

export function nothingStored(): TouchedBuckets {
  return { hours: new Map(), minutes: new Map(), homes: [] };
}

async function readRows<Row>(
  queries: Queries,
  table: 'dense_hours' | 'minute_buckets',
  columns: (keyof Row & string)[],
  keys: BucketKey[],
): Promise<(Row & Keyed)[]> {
  if (keys.length === 0) return [];
  const selected = ['series_id', 'time', ...columns].map((column) => sql.ref(`bucket.${column}`));
  const { rows } = await sql<Row & Keyed>`
    select ${sql.join(selected)} from ${wantedKeys(queries, keys)} ${joinBuckets(queries, table)}`.execute(
    queries,
  );
  return rows;
}

/** This lists each series' touched minutes. They may repeat, and come in any order. */
type TouchedMinutes = ReadonlyMap<number, readonly number[]>;

function hourKeysOf(minutes: TouchedMinutes): BucketKey[] {
  const keys: BucketKey[] = [];
  for (const [seriesId, times] of minutes)
    for (const hour of new Set(times.map((time) => floorTo(time, HOUR_MS)))) keys.push([seriesId, hour]);
  return keys;
}

/** Returns which of the touched hours are dense. */
export function findDenseHours(queries: Queries, minutes: TouchedMinutes): Promise<Keyed[]> {
  return readRows<Keyed>(queries, 'dense_hours', [], hourKeysOf(minutes));
}

export async function readTouchedBuckets(
  queries: Queries,
  minutes: TouchedMinutes,
): Promise<Map<number, TouchedBuckets>> {
  const touched = new Map(Array.from(minutes.keys(), (seriesId) => [seriesId, nothingStored()]));
  const hourKeys = hourKeysOf(minutes);
  for (const row of await readRows<DenseHour>(queries, 'dense_hours', ['detail', 'min', 'max'], hourKeys))
    touched.get(row.series_id)?.hours.set(row.time, row);

  const minuteKeys: BucketKey[] = [];
  for (const [seriesId, { hours }] of touched) {
    if (hours.size === 0) continue;
    for (const time of new Set(minutes.get(seriesId)))
      if (hours.has(floorTo(time, HOUR_MS))) minuteKeys.push([seriesId, time]);
  }
  for (const row of await readRows<DenseMinute>(
    queries,
    'minute_buckets',
    ['min', 'max', 'samples'],
    minuteKeys,
  ))
    touched.get(row.series_id)?.minutes.set(row.time, row);

  const notDense = hourKeys.filter(([seriesId, time]) => !touched.get(seriesId)?.hours.has(time));
  for (const [seriesId, homes] of await readHomeBuckets(queries, notDense)) {
    const series = touched.get(seriesId) ?? nothingStored();
    series.homes = homes;
    for (const { hours } of homes) for (const hour of hours) series.hours.set(hour.time, hour);
  }
  return touched;
}
