// A year at 1 Hz would take hours to publish, so it is written as folding would have left it.
import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS, rollUp, summaryOf } from '../../../domain/src/index.ts';
import { packSamples } from '../../../server/src/history/packed-samples.ts';
import { openStored } from './stored.ts';

export const YEAR_MS = 365 * DAY_MS;
const HOURS_PER_STATEMENT = 12;

/** The sixty minutes of an hour that starts at 0. */
function anHour() {
  return Array.from({ length: 60 }, (_, minute) => {
    const start = minute * MINUTE_MS;
    const readings = Array.from({ length: 60 }, (_, second) => ({
      time: start + second * 1000 + Math.floor(Math.random() * 20),
      value: Math.round(180 + Math.random() * 40) / 100,
    }));
    return { ...rollUp(readings.map(summaryOf), MINUTE_MS)[0], samples: packSamples(readings, start) };
  });
}

/** Gives every series of the sensor that stretch of the time before the last whole hour, with every raw reading kept. */
export async function writePast(settings, code, { fromMsAgo, toMsAgo = 0, now = Date.now() }) {
  const database = await openStored(settings);
  const series = await database.read
    .selectFrom('series')
    .innerJoin('sensors', 'sensors.id', 'sensor_id')
    .select('series.id')
    .where('code', '=', code)
    .execute();
  const minutes = anHour();
  const [whole] = rollUp(minutes, HOUR_MS);
  const end = floorTo(now, HOUR_MS) - HOUR_MS;
  const ofEachSeries = (row, start) =>
    series.map(({ id }) => ({ ...row, series_id: id, time: start + row.time }));

  for (let from = end - fromMsAgo; from < end - toMsAgo; from += HOURS_PER_STATEMENT * HOUR_MS) {
    const starts = Array.from({ length: HOURS_PER_STATEMENT }, (_, hour) => from + hour * HOUR_MS);
    await database.write
      .insertInto('minute_buckets')
      .values(starts.flatMap((start) => minutes.flatMap((row) => ofEachSeries(row, start))))
      .execute();
    await database.write
      .insertInto('hour_buckets')
      .values(starts.flatMap((start) => ofEachSeries({ ...whole, written: end }, start)))
      .execute();
  }
  await database.close();
}
