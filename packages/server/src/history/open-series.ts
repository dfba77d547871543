import { floorTo, MINUTE_MS, type Parameter, type Reading } from '@thrum/domain';
import type { SelectQueryBuilder } from 'kysely';
import type { Queries } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { groupOf, readJournal } from './journal.ts';
import { mergeWithBuckets } from './merge-buckets.ts';

/** Both ends are inclusive. */
export interface Range {
  from: number;
  to: number;
}

export interface SeriesKey {
  sensorId: number;
  parameter: Parameter;
}

export type SeriesRange = SeriesKey & Range;

export function within<Item extends Reading>(readings: Item[], { from, to }: Range): Item[] {
  return readings.filter(({ time }) => time >= from && time <= to);
}

export async function seriesIdOf(
  queries: Queries,
  { sensorId, parameter }: SeriesKey,
): Promise<number | undefined> {
  const ofSensor = queries.selectFrom('series').select('id').where('sensor_id', '=', sensorId);
  return (await ofSensor.where('parameter', '=', parameter).executeTakeFirst())?.id;
}

/** The series' id, and those of its readings in the range that only the journal has. */
export async function openSeries(
  queries: Queries,
  range: SeriesRange,
): Promise<{ id: number; unfolded: Reading[] } | null> {
  const id = await seriesIdOf(queries, range);
  if (id === undefined) return null;
  const entries = within(await readJournal(queries, groupOf(range.sensorId), [id]), range);
  return { id, unfolded: (await mergeWithBuckets(queries, entries)).flatMap((merge) => merge.added) };
}

/** The minute buckets that touch the range. */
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
