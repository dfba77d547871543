import { DAY_MS, groupBy, floorTo, HOUR_MS, MINUTE_MS, rollUp, summaryOf } from '@thrum/domain';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { chunkRows, createLog, migrate } from '../platform/index.ts';
import { compactStep } from './compact-history.ts';
import { startHistoryMaintenance } from './maintenance.ts';
import { packSamples } from './packed-samples.ts';
import { readMinuteMeans } from './read-minute-means.ts';
import { replaySeries } from './replay-series.ts';
import { saveRetention } from './retention.ts';
import { newSeries, rowsOf, START } from './series.fixture.ts';

const EVER = { from: 0, to: START + 30 * DAY_MS };
/** Release 0.1's manual showed this query. */
const SUMMARIES = sql`select time, min, max, sum / count as mean
  from hour_buckets join series on series.id = series_id join sensors on sensors.id = sensor_id
  where code = 'S' and parameter = '100' order by series_id, time`;

const paced = (stepMs, from, to) =>
  Array.from({ length: Math.ceil((to - from) / stepMs) }, (_, n) => ({
    time: START + from + n * stepMs,
    value: ((n * n) % 997) / 4,
  }));

/** The first day has only hours left, the second has minutes, and the rest is raw. */
async function storeAsFormerly(database, readings) {
  const series = await newSeries(database);
  const series_id = series.seriesId;
  const detailAt = (time) => Math.min(2, Math.floor((time - START) / DAY_MS));
  const hours = rollUp(readings.map(summaryOf), HOUR_MS).map((hour) => ({
    ...hour,
    series_id,
    detail: detailAt(hour.time),
    written: hour.time + HOUR_MS,
  }));
  const minutes = Array.from(
    groupBy(readings, ({ time }) => floorTo(time, MINUTE_MS)),
    ([time, own]) => ({
      ...rollUp(own.map(summaryOf), MINUTE_MS)[0],
      series_id,
      samples: detailAt(time) === 2 ? packSamples(own, time) : null,
    }),
  ).filter(({ time }) => detailAt(time) > 0);
  for (const [table, rows] of Object.entries({ hour_buckets: hours, minute_buckets: minutes }))
    for (const some of chunkRows(rows)) await database.write.insertInto(table).values(some).execute();
  return series;
}

/** One series is slow but for an hour at 1 Hz, one reports three times a minute, and one once an hour. */
async function upgradePlant(open) {
  const database = await open('0023-ended-access');
  const fastHour = 60 * HOUR_MS;
  const changing = [
    ...paced(240_000, 0, fastHour),
    ...paced(1000, fastHour, fastHour + HOUR_MS),
    ...paced(240_000, fastHour + HOUR_MS, 8 * DAY_MS),
  ];
  const series = [];
  for (const readings of [changing, paced(20_000, 20 * HOUR_MS, 52 * HOUR_MS), paced(HOUR_MS, 0, 9 * DAY_MS)])
    series.push(await storeAsFormerly(database, readings));
  const summaries = (await SUMMARIES.execute(database.write)).rows;
  await migrate(database.write);

  async function answers() {
    expect((await SUMMARIES.execute(database.read)).rows).toEqual(summaries);
    const all = [];
    for (const one of series) {
      all.push(await one.readings(EVER), await readMinuteMeans(database, one.seriesId, 0, 100_000));
      for (const points of [20, 500, 9000])
        all.push(await one.trend({ from: START + 30_001, to: START + 3 * DAY_MS + 7 }, points));
    }
    return JSON.stringify(all);
  }
  return { database, series, answers };
}

onEachDatabase((open) => {
  test("an earlier version's slow history is compacted, and gives the same answers after every step", async () => {
    const { database, answers } = await upgradePlant(open);
    const before = await answers();
    let steps = 0;
    for (; await compactStep(database); steps++) expect(await answers()).toBe(before);
    expect(steps).toBeGreaterThan(4);
    expect(await rowsOf(database, 'dense_hours')).toMatchObject([{ count: 3600 }]);
    expect(await rowsOf(database, 'minute_buckets')).toHaveLength(60);
    expect((await rowsOf(database, 'sparse_buckets')).length).toBeLessThan(60);
    expect(await rowsOf(database, 'installation')).toEqual([]);
  });

  test('means and replays miss no hour that compaction moves between two of their queries', async () => {
    const { database, series } = await upgradePlant(open);
    const [slow, , hourly] = series;
    // An open snapshot holds SQLite's only reader, so compaction reads through the writer here.
    const { write } = database;
    const beside = { ...database, read: write, snapshot: (work) => work(write) };
    const compactAll = async () => {
      while (await compactStep(beside));
    };
    const { readings } = await slow.readings(EVER);
    const means = await readMinuteMeans(database, hourly.seriesId, 0, 100_000);

    // The replay lists its hours, and waits before it reads the first one's minutes until all are compacted.
    let compaction;
    let snapshots = 0;
    const replayed = [];
    const listener = {
      sensorId: slow.sensorId,
      canSkip: () => false,
      take: (reading) => replayed.push(reading),
    };
    const replay = { parameter: '100', ...EVER, isOutOfTime: () => false };
    const waiting = async (work) => {
      if (++snapshots > 2) await (compaction ??= readWhileCompacting());
      return database.snapshot(work);
    };
    // The means are read with all of the compaction after their first query.
    function readWhileCompacting() {
      let moved;
      const plugin = {
        transformQuery: ({ node }) => node,
        transformResult: ({ result }) => (moved ??= compactAll()).then(() => result),
      };
      const snapshot = (work) => database.snapshot((queries) => work(queries.withPlugin(plugin)));
      return readMinuteMeans({ snapshot }, hourly.seriesId, 0, 100_000);
    }
    await replaySeries({ ...database, snapshot: waiting }, [listener], replay);
    expect(await rowsOf(database, 'dense_hours')).toHaveLength(1);
    expect(replayed).toEqual(readings);
    expect(await compaction).toEqual(means);
  });

  test('a step of compaction that fails changes nothing, and the schedule finishes the work', async () => {
    const { database, series, answers } = await upgradePlant(open);
    const before = await answers();
    await compactStep(database);
    // The step is refused after it has deleted the old rows.
    await sql`create unique index in_the_way on sparse_buckets (series_id, detail, (time / 1000000000000))
      where time > ${sql.lit(START + 4 * DAY_MS)}`.execute(database.write);
    await expect(compactStep(database)).rejects.toThrow(/unique/i);
    await sql`drop index in_the_way`.execute(database.write);
    expect(await answers()).toBe(before);

    await saveRetention(database.write, { raw_days: null, minute_days: null, hour_days: null });
    const maintenance = startHistoryMaintenance(database, createLog('silent'));
    onTestFinished(maintenance.stop);
    await expect.poll(async () => (await rowsOf(database, 'dense_hours')).length).toBe(1);
    expect(await answers()).toBe(before);
    await series[2].append([{ time: START + 5 * DAY_MS, value: 900 }], EVER.to);
    await series[2].fold(EVER.to);
    expect(await series[2].trend(EVER, 1)).toMatchObject([{ count: 9 * 24, max: 900 }]);
  });
});
