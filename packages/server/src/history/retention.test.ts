import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onEachDatabase, temporaryFolder } from '../platform/database/engines.fixture.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { databaseSize } from '../platform/database/size.ts';
import { createLog } from '../platform/log.ts';
import { readLatest } from './read-latest.ts';
import { readStorage } from './read-storage.ts';
import { ALWAYS, newSeries, NOW, rowsOf, SPAN, START } from './series.fixture.ts';
import { thinStep } from './thin-history.ts';
import { startHistoryMaintenance } from './maintenance.ts';

const EVER = { from: 0, to: Number.MAX_SAFE_INTEGER };
const KEEP = { raw_days: 10, minute_days: 20, hour_days: 30 };

async function thin(database, now, retention = KEEP) {
  while (await thinStep(database, retention, now));
}

/** Returns the retention under which, a week later, raw readings start at `raw` and minutes at `minute`. */
const keepingFrom = (raw, minute) => ({
  raw_days: 7 + (NOW - raw) / DAY_MS,
  minute_days: 7 + (NOW - minute) / DAY_MS,
  hour_days: null,
});

const everyStep = (stepMs, spanMs, valueAt = () => 1) =>
  Array.from({ length: spanMs / stepMs }, (_, n) => ({ time: START + n * stepMs, value: valueAt(n) }));

onEachDatabase((open) => {
  test('a single-sample spike shows at every zoom, in the journal and in each tier', async () => {
    const database = await open();
    const calm = everyStep(97_000, 97_000 * 185, (n) => n % 5);
    const instant = fc
      .oneof(
        fc.nat(SPAN - 1),
        fc.nat(4).map((hour) => hour * HOUR_MS),
      )
      .map((offset) => START + offset);
    const reach = fc.constantFrom(
      0,
      1,
      999,
      MINUTE_MS,
      7 * MINUTE_MS + 3,
      HOUR_MS,
      30 * DAY_MS,
      365 * DAY_MS,
    );
    const zooms = fc.array(fc.tuple(reach, reach, fc.constantFrom(1, 2, 60, 500)), {
      minLength: 4,
      maxLength: 4,
    });
    const edges = fc
      .tuple(fc.nat(5), fc.nat(5))
      .map((hours) => hours.sort().map((hour) => START + hour * HOUR_MS + 1));

    await fc.assert(
      fc.asyncProperty(
        instant,
        fc.constantFrom(99, -99),
        zooms,
        edges,
        async (time, value, zooms, [minute, raw]) => {
          const series = await newSeries(database);
          const sent = [{ time, value }, ...calm.filter((reading) => reading.time !== time)];
          const stages = [
            () => series.append(sent),
            series.fold,
            () => thin(database, NOW + 7 * DAY_MS, keepingFrom(raw, minute)),
          ];
          for (const stage of stages) {
            await stage();
            for (const [before, after, points] of zooms) {
              const [from, to] = [time - before, time + after];
              const trend = await series.trend({ from, to }, points);
              expect(trend.length).toBeLessThanOrEqual(points);
              expect(trend.every((point) => point.time >= from && point.time <= to)).toBe(true);
              const holder = trend.findLast(
                (point) => point.time <= time && [point.min, point.max].includes(value),
              );
              expect(time).toBeLessThanOrEqual(
                Math.max(holder.until ?? 0, holder.time + (2 * (to - from)) / points),
              );
            }
            expect(await series.trend(ALWAYS, 1)).toMatchObject([{ count: sent.length }]);
          }
          const kept = sent
            .filter((reading) => reading.time >= floorTo(raw, HOUR_MS))
            .sort((a, b) => a.time - b.time);
          expect(await series.readings()).toEqual({ readings: kept });
        },
      ),
      { seed: 4, numRuns: 25 },
    );
  });

  test('raw readings go first, then minutes, then hours, and the latest reading outlives them all', async () => {
    const database = await open();
    const series = await newSeries(database);
    await series.append(everyStep(20_000, 2 * MINUTE_MS, (n) => n));
    await series.fold();
    const trendAfter = async (days) => {
      await thin(database, START + HOUR_MS + days * DAY_MS);
      const points = await series.trend({ from: START, to: START + 5 * MINUTE_MS }, 300);
      return points.map(({ count, until }) => [count, until && until - START]);
    };

    expect(await trendAfter(9.99)).toEqual(Array(6).fill([1, undefined]));
    expect(await trendAfter(10)).toEqual([
      [3, MINUTE_MS],
      [3, 2 * MINUTE_MS],
    ]);
    expect(await trendAfter(20)).toEqual([[6, HOUR_MS]]);
    expect(await trendAfter(30)).toEqual([]);
    expect([await rowsOf(database, 'minute_buckets'), await rowsOf(database, 'hour_buckets')]).toEqual([
      [],
      [],
    ]);
    expect(await readLatest(database)).toMatchObject([{ time: START + 100_000, value: 5 }]);
  });

  test('old backfill stays raw for a day, and after that its hour counts nothing twice', async () => {
    const database = await open();
    const series = await newSeries(database);
    const arrival = START + 15 * DAY_MS;
    const send = async (now) => (await series.append(everyStep(MINUTE_MS, HOUR_MS), now), series.fold(now));
    await send(arrival);
    await thin(database, arrival + DAY_MS - 1);
    expect((await series.readings()).readings).toHaveLength(60);

    await thin(database, arrival + DAY_MS);
    await send(arrival + DAY_MS);
    expect(await series.readings()).toEqual({ readings: [] });
    expect(await series.trend(ALWAYS, 1)).toMatchObject([{ count: 60 }]);
  });

  test('backfill widens a minute or an hour that has lost its readings, before the fold and after', async () => {
    const database = await open();
    const series = await newSeries(database);
    await series.append(everyStep(20_000, MINUTE_MS, (n) => 4 + n));
    await series.fold();
    let count = 3;
    for (const [days, min, max] of [
      [11, 3, 30],
      [21, 1, 50],
    ]) {
      const now = NOW + days * DAY_MS;
      await thin(database, now);
      const late = [min, 5, max].map((value, n) => ({ time: START + days * 10 + n, value }));
      count += 2;
      for (const step of [
        () => series.append(late, now),
        () => series.fold(now),
        () => series.append(late, now),
        () => series.fold(now),
      ]) {
        await step();
        expect(await series.trend(ALWAYS, 1)).toMatchObject([{ min, max, count }]);
      }
      const points = await series.trend({ from: START, to: START + MINUTE_MS - 1 }, 60);
      expect(points).toMatchObject([{ min, max, count }]);
    }
  });

  test('the schedule thins history by the default retention', async () => {
    const database = await open();
    const series = await newSeries(database);
    const time = Date.now() - 31 * DAY_MS;
    await series.append([{ time, value: 7 }], time);
    await series.fold(time + MINUTE_MS);
    await series.append([{ time: Date.now() - HOUR_MS, value: 8 }], Date.now());
    await series.fold(Date.now());
    const maintenance = startHistoryMaintenance(database, createLog('silent'));
    onTestFinished(maintenance.stop);
    await expect.poll(async () => (await series.readings(EVER)).readings).toMatchObject([{ value: 8 }]);
    expect(await series.trend({ from: time - HOUR_MS, to: time + HOUR_MS }, 1)).toMatchObject([{ max: 7 }]);
  });

  test('data from before there was a trusted time is not thinned by a clock that is ahead at the start', async () => {
    const database = await open();
    const series = await newSeries(database);
    const now = Date.now();
    for (const time of [now - 31 * DAY_MS, now - 2 * DAY_MS]) {
      await series.append([{ time, value: 7 }], time);
      await series.fold(time + MINUTE_MS);
    }
    await series.append([{ time: now - HOUR_MS, value: 8 }], now);
    await series.fold(now);
    vi.useFakeTimers({ toFake: ['Date'], now: now + 730 * DAY_MS, shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const maintenance = startHistoryMaintenance(database, createLog('silent'));
    onTestFinished(maintenance.stop);
    await expect
      .poll(async () => (await series.readings(EVER)).readings)
      .toMatchObject([{ time: now - 2 * DAY_MS }, { value: 8 }]);
  });

  test('an hour that was written under a clock far ahead is still thinned on schedule', async () => {
    const database = await open();
    const series = await newSeries(database);
    await series.append([{ time: START, value: 7 }]);
    await series.fold(Date.now() + 730 * DAY_MS);
    await thin(database, START + 11 * DAY_MS);
    expect(await series.readings()).toEqual({ readings: [] });
  });

  test('the growth that is forecast is the growth that came, and thinning frees its room', async () => {
    const database = await open();
    const series = await newSeries(database);
    const used = async () =>
      (({ total, reusable }) => total - reusable)(await databaseSize(database.read, database.engine));
    const empty = await used();
    const day = everyStep(1000, DAY_MS, (n) => ((n * n) % 997) / 100);
    await series.append(
      day.map((reading) => ({ ...reading, intervalMs: 1000 })),
      START + DAY_MS,
    );
    await series.fold(START + DAY_MS);

    const { tiers, readings_per_day } = await readStorage(
      database,
      database.settings.dataDir,
      START + DAY_MS,
    );
    expect([readings_per_day, tiers.raw.held_days]).toEqual([86_400, 1]);
    // PostgreSQL's size includes the journal's dead rows, until a vacuum.
    if (database.engine === 'postgres') return;
    const grown = (await used()) - empty;
    const forecast = tiers.raw.bytes_per_day + tiers.minute.bytes_per_day + tiers.hour.bytes_per_day;
    expect(forecast / grown).toBeGreaterThan(0.8);
    expect(forecast / grown).toBeLessThan(1.25);
    await thin(database, NOW + 12 * DAY_MS);
    expect((await used()) - empty).toBeLessThan(1.5 * tiers.minute.bytes_per_day);
  });
});

test('a step back in the middle of a round of folding holds up no group', async () => {
  const database = await openDatabase({ dataDir: await temporaryFolder() });
  onTestFinished(database.close);
  for (const group of [0, 1, 2]) {
    await (await newSeries(database)).append([{ time: START, value: 7 }]);
    const others = Array.from({ length: 128 }, (_, n) => ({
      company_id: 1,
      code: `${group}-${n}`,
      name: '',
    }));
    await database.write.insertInto('sensors').values(others).execute();
  }
  const maintenance = startHistoryMaintenance(database, createLog('silent'));
  onTestFinished(maintenance.stop);
  const unfolded = async () => (await rowsOf(database, 'journal')).length;
  await expect.poll(unfolded).toBeLessThan(3);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - HOUR_MS, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  await expect.poll(unfolded).toBe(0);
});
