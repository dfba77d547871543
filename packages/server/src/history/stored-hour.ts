import { groupBy, floorTo, HOUR_MS, MINUTE_MS, rollUp, summaryOf, type Reading } from '@thrum/domain';
import type { Selectable } from 'kysely';
import type { Queries, Tables } from '../platform/index.ts';
import { packSamples, unpackSamples } from './packed-samples.ts';
import { DETAIL } from './retention.ts';
import { minutesOver } from './series.ts';

export type HourBucket = Selectable<Tables['hour_buckets']>;
type MinuteBucket = Tables['minute_buckets'];

const BUCKET_TABLES = ['hour_buckets', 'minute_buckets'] as const;

export function readMinutes(queries: Queries, { series_id, time }: HourBucket): Promise<MinuteBucket[]> {
  return minutesOver(queries, series_id, { from: time, to: time + HOUR_MS - 1 })
    .selectAll()
    .orderBy('time')
    .execute();
}

/** The readings are in time order. */
export async function readRawHour(queries: Queries, hour: HourBucket | undefined): Promise<Reading[]> {
  if (hour?.detail !== DETAIL.raw) return [];
  const minutes = await readMinutes(queries, hour);
  return minutes.flatMap(({ time, samples }) => (samples ? unpackSamples(samples, time) : []));
}

/** The target series must have nothing in that hour. */
export async function moveHour(queries: Queries, hour: HourBucket, seriesId: number): Promise<void> {
  for (const table of BUCKET_TABLES) {
    await queries
      .updateTable(table)
      .set({ series_id: seriesId })
      .where('series_id', '=', hour.series_id)
      .where('time', '>=', hour.time)
      .where('time', '<', hour.time + HOUR_MS)
      .execute();
  }
}

export async function deleteHour(queries: Queries, { series_id, time }: HourBucket): Promise<void> {
  for (const table of BUCKET_TABLES) {
    await queries
      .deleteFrom(table)
      .where('series_id', '=', series_id)
      .where('time', '>=', time)
      .where('time', '<', time + HOUR_MS)
      .execute();
  }
}

export async function writeHour(queries: Queries, hour: HourBucket, minutes: MinuteBucket[]): Promise<void> {
  await deleteHour(queries, hour);
  await queries.insertInto('hour_buckets').values(hour).execute();
  if (minutes.length > 0) await queries.insertInto('minute_buckets').values(minutes).execute();
}

/** The readings, which must be in time order, replace all that the hour holds. */
export function writeRawHour(queries: Queries, hour: HourBucket, readings: Reading[]): Promise<void> {
  const minutes = [...groupBy(readings, ({ time }) => floorTo(time, MINUTE_MS))].flatMap(([minute, own]) =>
    rollUp(own.map(summaryOf), MINUTE_MS).map((summary) => ({
      ...summary,
      series_id: hour.series_id,
      samples: packSamples(own, minute),
    })),
  );
  const [whole] = rollUp(readings.map(summaryOf), HOUR_MS);
  return whole ? writeHour(queries, { ...hour, ...whole }, minutes) : deleteHour(queries, hour);
}
