import { floorTo, MINUTE_MS, type Parameter } from '@thrum/domain';
import type { SelectQueryBuilder } from 'kysely';
import type { Queries, Tables } from '../platform/index.ts';
import { groupOf, readJournal } from './journal.ts';
import { mergeWithBuckets, type BucketMerge } from './merge-buckets.ts';
import { within, type Range } from './readings.ts';

/** These tables hold a series' folded history, and each is keyed by series and time. */
export const BUCKET_TABLES = ['minute_buckets', 'dense_hours', 'sparse_buckets'] as const;

export interface SeriesKey {
  sensorId: number;
  parameter: Parameter;
}

export type SeriesRange = SeriesKey & Range;

export async function seriesIdOf(
  queries: Queries,
  { sensorId, parameter }: SeriesKey,
): Promise<number | undefined> {
  const ofSensor = queries.selectFrom('series').select('id').where('sensor_id', '=', sensorId);
  return (await ofSensor.where('parameter', '=', parameter).executeTakeFirst())?.id;
}

/** Finds the series' id, and what the journal adds to the minutes that touch the range. */
export async function openSeries(
  queries: Queries,
  range: SeriesRange,
): Promise<{ id: number; merges: BucketMerge[] } | null> {
  const id = await seriesIdOf(queries, range);
  if (id === undefined) return null;
  const minutes = { from: floorTo(range.from, MINUTE_MS), to: floorTo(range.to, MINUTE_MS) + MINUTE_MS - 1 };
  const entries = within(await readJournal(queries, groupOf(range.sensorId), [id]), minutes);
  return { id, merges: await mergeWithBuckets(queries, entries, () => range.parameter) };
}

/** Selects the dense minutes that touch the range. */
export function minutesOver(
  queries: Queries,
  seriesId: number,
  { from, to }: Range,
): SelectQueryBuilder<Tables, 'minute_buckets', object> {
  return queries
    .selectFrom('minute_buckets')
    .where('series_id', '=', seriesId)
    .where('time', '>=', floorTo(from, MINUTE_MS))
    .where('time', '<=', to);
}
