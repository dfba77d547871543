// A year at 1 Hz would take hours to publish, so it is written as folding would have left it.
import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS, rollUp, summaryOf, type Summary } from '@thrum/domain';
import { packSamples } from '../../../server/src/history/packed-samples.ts';
import type { Settings } from '../harness/index.ts';
import { openThrumDatabase } from './stored.ts';

export const YEAR_MS = 365 * DAY_MS;
const HOURS_PER_STATEMENT = 12;

export interface HistoryRange {
  fromMsAgo: number;
  toMsAgo?: number;
  now?: number;
}

/** Returns the sixty minute buckets of an hour that starts at time 0. */
function minuteBuckets(): (Summary & { samples: Uint8Array })[] {
  return Array.from({ length: 60 }).flatMap((_, minute) => {
    const start = minute * MINUTE_MS;
    const readings = Array.from({ length: 60 }, (_, second) => ({
      time: start + second * 1000 + Math.floor(Math.random() * 20),
      value: Math.round(180 + Math.random() * 40) / 100,
    }));
    return rollUp(readings.map(summaryOf), MINUTE_MS).map((summary) => ({
      ...summary,
      samples: packSamples(readings, start),
    }));
  });
}

/** Writes raw history for every series of the sensor. The range counts back from the last whole hour. */
export async function writeHistory(
  settings: Settings,
  code: string,
  { fromMsAgo, toMsAgo = 0, now = Date.now() }: HistoryRange,
): Promise<void> {
  const database = await openThrumDatabase(settings);
  const series = await database.read
    .selectFrom('series')
    .innerJoin('sensors', 'sensors.id', 'sensor_id')
    .select('series.id')
    .where('code', '=', code)
    .execute();
  const minutes = minuteBuckets();
  const end = floorTo(now, HOUR_MS) - HOUR_MS;
  const hours = rollUp(minutes, HOUR_MS).map((summary) => ({ ...summary, written: end }));
  const ofEachSeries = <Row extends Summary>(row: Row, start: number): (Row & { series_id: number })[] =>
    series.map(({ id }) => ({ ...row, series_id: id, time: start + row.time }));

  for (let from = end - fromMsAgo; from < end - toMsAgo; from += HOURS_PER_STATEMENT * HOUR_MS) {
    const starts = Array.from({ length: HOURS_PER_STATEMENT }, (_, hour) => from + hour * HOUR_MS);
    await database.write
      .insertInto('minute_buckets')
      .values(starts.flatMap((start) => minutes.flatMap((row) => ofEachSeries(row, start))))
      .execute();
    await database.write
      .insertInto('dense_hours')
      .values(starts.flatMap((start) => hours.flatMap((row) => ofEachSeries(row, start))))
      .execute();
  }
  await database.close();
}
