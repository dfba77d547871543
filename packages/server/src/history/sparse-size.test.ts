import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { databaseSize } from '../platform/database/size.ts';
import { foldStep } from './fold-journal.ts';
import { appendToJournal } from './journal.ts';
import { readStorage } from './read-storage.ts';
import { newSeries, rowsOf, START } from './series.fixture.ts';
import { thinStep } from './thin-history.ts';

const INTERVAL_MS = 4 * MINUTE_MS;

const readingAt = (round, offset = 0) => ({
  time: START + round * INTERVAL_MS + ((round * round + offset) % 1999),
  value: (5400 + ((round + offset) ** 2 % 199)) / 100,
});

async function bytesInUse({ read, engine }) {
  if (engine === 'sqlite') return databaseSize(read, engine).then(({ total, reusable }) => total - reusable);
  const { rows } =
    await sql`select pg_total_relation_size('sparse_buckets') + pg_total_relation_size('dense_hours')
    + pg_total_relation_size('minute_buckets') as bytes`.execute(read);
  return rows[0].bytes;
}

onEachDatabase((open) => {
  test('battery sensors whose readings are folded one at a time take under 20 bytes a value, as forecast', async () => {
    const database = await open();
    const [count, rounds] = [100, 200];
    const { sensorId } = await newSeries(database);
    const rows = Array.from({ length: count }, (_, n) => ({
      company_id: 1,
      sensor_id: sensorId,
      parameter: `p${n}`,
    }));
    const ids = await database.write.insertInto('series').values(rows).returning('id').execute();
    const empty = await bytesInUse(database);
    for (let round = 0; round < rounds; round++) {
      const now = START + round * INTERVAL_MS;
      const entries = ids.map(({ id }) => ({
        series: { id, sensor: { id: sensorId, companyId: 1 } },
        ...readingAt(round, id),
        freshUntil: 0,
        intervalMs: INTERVAL_MS,
      }));
      await appendToJournal(database.write, entries, now);
      await foldStep(database, 0, now + MINUTE_MS);
    }
    expect(await rowsOf(database, 'journal')).toEqual([]);
    const bytesPerValue = ((await bytesInUse(database)) - empty) / (count * rounds);
    expect(bytesPerValue).toBeLessThan(20);

    const { tiers, readings_per_day } = await readStorage(database, undefined, START + DAY_MS);
    const forecast =
      Object.values(tiers).reduce((sum, tier) => sum + tier.bytes_per_day, 0) / readings_per_day;
    expect(forecast / bytesPerValue).toBeGreaterThan(0.5);
    expect(forecast / bytesPerValue).toBeLessThan(1.5);
  });

  test('buckets stay large when a gap is filled backwards, and when retention takes an hour at a time', async () => {
    const database = await open();
    const series = await newSeries(database);
    const now = START + 3 * DAY_MS;
    const hourOf = (hour) => Array.from({ length: 15 }, (_, n) => readingAt(hour * 15 + n));
    await series.append([0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap(hourOf), now);
    for (let hour = 47; hour > 8; hour--) await series.append(hourOf(hour), now).then(() => series.fold(now));
    expect((await rowsOf(database, 'sparse_buckets')).length).toBeLessThanOrEqual(12);

    const retention = { raw_days: 10, minute_days: null, hour_days: null };
    for (let hour = 1; hour <= 48; hour++)
      await thinStep(database, retention, START + 10 * DAY_MS + hour * HOUR_MS);
    expect(await series.readings()).toEqual({ readings: [] });
    expect(await series.trend({ from: 0, to: START + 3 * DAY_MS }, 1)).toMatchObject([{ count: 48 * 15 }]);
    expect((await rowsOf(database, 'sparse_buckets')).length).toBeLessThanOrEqual(6);
  });
});
