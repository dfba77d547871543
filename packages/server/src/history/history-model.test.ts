import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS, planTrend } from '@thrum/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { HistoryModel } from './history-model.fixture.ts';
import { readMinuteMeans } from './read-minute-means.ts';
import { readSparklines } from './read-sparklines.ts';
import { replaySeries } from './replay-series.ts';
import { newSeries, START } from './series.fixture.ts';
import { thinStep } from './thin-history.ts';
import { transferHours } from './transfer-hours.ts';

const SPAN = 40 * HOUR_MS;
const EVER = { from: 0, to: START + 400 * DAY_MS };

const instant = fc
  .oneof(
    fc.nat(SPAN),
    fc.nat(40).map((n) => n * HOUR_MS),
    fc.nat(180).map((n) => n * MINUTE_MS),
  )
  .map((offset) => START + offset);
/** A run is a stretch of readings at one pace. The values are quarters, so their sums are exact in any order. */
const run = fc
  .tuple(
    instant,
    fc.constantFrom(1000, 14_000, 20_000, 60_000, 240_000, 900_000),
    fc.constantFrom(1, 3, 40, 300),
    fc.nat(999),
  )
  .map(([from, stepMs, length, seed]) =>
    Array.from({ length }, (_, n) => ({
      time: from + n * stepMs,
      value: (((seed + n) ** 2 % 4001) - 2000) / 4,
    })),
  );
const side = fc.constantFrom(0, 0, 1);
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ side, runs: fc.array(run, { minLength: 1, maxLength: 3 }) }) },
  { weight: 2, arbitrary: fc.record({ keptFrom: fc.tuple(fc.nat(50), fc.nat(30), fc.nat(8)) }) },
  { weight: 1, arbitrary: fc.constant({ join: true }) },
);
const steps = fc.array(fc.tuple(step, fc.constantFrom(HOUR_MS, DAY_MS, DAY_MS)), {
  minLength: 6,
  maxLength: 12,
});
const views = fc.array(
  fc.tuple(instant, fc.constantFrom(0, 59_999, HOUR_MS, SPAN), fc.constantFrom(1, 7, 500)),
  {
    minLength: 3,
    maxLength: 3,
  },
);

async function expectSameAnswers(database, series, model, views) {
  for (const [from, spanMs, points] of [...views, [0, EVER.to, 3]]) {
    const range = { from, to: from + spanMs };
    expect(await series.trend(range, points)).toEqual(model.trend(planTrend(range.from, range.to, points)));
    for (const order of ['asc', 'desc']) {
      const all = order === 'asc' ? model.readings(range) : model.readings(range).reverse();
      const page = { readings: all.slice(0, points), next: all[points]?.time };
      expect(await series.readings(range, points, order)).toEqual(page);
    }
    expect(await readMinuteMeans(database, series.seriesId, from, points)).toEqual(
      model.minuteMeans(from).slice(0, points),
    );
  }
  expect(await series.readings(EVER)).toEqual({ readings: model.readings(EVER) });
  const view = database.read.selectFrom('hour_buckets').where('series_id', '=', series.seriesId);
  expect(
    await view.select(['time', 'count', 'min', 'max', 'sum', 'detail']).orderBy('time').execute(),
  ).toEqual(model.summaries());

  const [[time]] = views;
  const [sparkline] = await readSparklines(database, [series], time);
  expect(sparkline.map(({ time, avg }) => ({ time, value: avg }))).toEqual(
    model.minuteMeans(floorTo(time, MINUTE_MS) - HOUR_MS).filter((minute) => minute.time <= time + MINUTE_MS),
  );

  const replayed = [];
  const listener = {
    sensorId: series.sensorId,
    canSkip: () => false,
    take: (reading) => replayed.push(reading),
  };
  const replay = { parameter: '100', from: floorTo(time, HOUR_MS), to: EVER.to, isOutOfTime: () => false };
  const hours = model.summaries().filter((hour) => hour.time >= replay.from);
  expect(await replaySeries(database, [listener], replay)).toMatchObject([
    { since: hours[0]?.time ?? null, thinnedHours: hours.filter(({ detail }) => detail < 2).length },
  ]);
  expect(replayed).toEqual(model.readings(replay));
}

onEachDatabase((open) => {
  test('history answers as a plain list of readings would, through changes of pace, backfill, retention and joins', async () => {
    const database = await open();
    await fc.assert(
      fc.asyncProperty(steps, views, async (steps, views) => {
        await database.write.deleteFrom('series').execute();
        const series = [await newSeries(database), await newSeries(database)];
        const models = [new HistoryModel(), new HistoryModel()];
        let now = START + 10 * DAY_MS;
        for (const [index, [{ side = 0, runs, keptFrom, join }, waitMs]] of steps.entries()) {
          now += waitMs;
          if (runs) {
            // The second series has times of its own, which are odd and differ from step to step.
            const timeOf = (time) => (side === 0 ? floorTo(time, 2) : floorTo(time, 100) + 2 * index + 1);
            const readings = runs.flat().map(({ time, value }) => ({ time: timeOf(time), value }));
            await series[side].append(readings, now);
            models[side].fold(readings, now);
            const whole = models[side].trend(planTrend(EVER.from, EVER.to, 3));
            expect(await series[side].trend(EVER, 3)).toEqual(whole);
            await series[side].fold(now);
          }
          if (keptFrom) {
            const [raw_days, minute_days, hour_days] = keptFrom
              .toSorted((a, b) => b - a)
              .map((hours) => (now - START - hours * HOUR_MS - 1) / DAY_MS);
            while (await thinStep(database, { raw_days, minute_days, hour_days }, now));
            for (const model of models) model.thin({ raw_days, minute_days, hour_days }, now);
          }
          if (join) {
            const transfer = { sourceId: series[1].seriesId, targetId: series[0].seriesId, replacedAt: null };
            for (let before = EVER.to; before !== null;)
              before = await database.write
                .transaction()
                .execute((queries) => transferHours(queries, transfer, before));
            models[0].join(models[1]);
          }
          if (!runs) await expectSameAnswers(database, series[0], models[0], views);
        }
        for (const side of [0, 1]) await expectSameAnswers(database, series[side], models[side], views);
      }),
      { seed: 24, numRuns: 10 },
    );
  });
});
