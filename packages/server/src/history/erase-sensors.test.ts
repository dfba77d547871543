import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { createLog } from '../platform/log.ts';
import { SensorEraser } from './erase-sensors.ts';
import { newSeries, NOW, rowsOf, START } from './series.fixture.ts';
import { thinStep } from './thin-history.ts';

const everyMinute = (hours, value) =>
  Array.from({ length: hours * 60 }, (_, n) => ({ time: START + n * MINUTE_MS, value }));

onEachDatabase((open) => {
  const mark = (database, { sensorId }, target) =>
    database.write
      .updateTable('sensors')
      .set({ erasing: 1, heir_id: target?.sensorId })
      .where('id', '=', sensorId)
      .execute();
  async function erase(database, afterTransfer = async () => undefined) {
    const eraser = new SensorEraser({
      database,
      log: createLog('silent'),
      runExclusive: (step) => step(),
      afterTransfer,
    });
    await eraser.run();
    await eraser.stop();
  }

  test('a transfer that fails holds up no other erasure, and counts nothing twice when it is run again', async () => {
    const database = await open();
    const [source, target, other] = [
      await newSeries(database),
      await newSeries(database),
      await newSeries(database),
    ];
    await source.append(everyMinute(2, 9));
    await target.append(everyMinute(1, 1));
    await source.fold();
    const retention = { raw_days: 1, minute_days: 100, hour_days: null };
    while (await thinStep(database, retention, NOW + 10 * DAY_MS));
    await mark(database, source, target);
    await mark(database, other);
    const left = async () => (await rowsOf(database, 'sensors')).map(({ id }) => id).sort();

    await erase(database, () => Promise.reject(new Error('A node is away')));
    expect(await left()).toEqual([source.sensorId, target.sensorId]);
    await erase(database);
    expect(await left()).toEqual([target.sensorId]);
    const span = { from: START, to: START + 2 * HOUR_MS - 1 };
    expect(await target.trend(span, 2)).toMatchObject([
      { count: 120, min: 1, max: 9 },
      { count: 60, min: 9, max: 9 },
    ]);
    expect(await target.trend(span, 500)).toHaveLength(120);
  });

  test('joined sensors keep a shared reading once, and both of two values for one time', async () => {
    const database = await open();
    const [source, target] = [await newSeries(database), await newSeries(database)];
    await target.append([1, 2].map((value) => ({ time: START + value * 1000, value })));
    await source.append([1, 7, 3].map((value, n) => ({ time: START + (n + 1) * 1000, value })));
    await mark(database, source, target);
    await erase(database);
    expect((await target.readings()).readings.map(({ value }) => value)).toEqual([1, 2, 7, 3]);
  });
});
