import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { expect, test } from 'vitest';
import { onEachDatabase } from '../platform/database/engines.fixture.ts';
import { replaySeries } from './replay-series.ts';
import { newSeries, NOW, START } from './series.fixture.ts';
import { thinStep } from './thin-history.ts';

onEachDatabase((open) => {
  test('a replay unpacks only the minutes that matter, journal included, and reports what it left out', async () => {
    const database = await open();
    const series = await newSeries(database);
    const at = (minute, value) => ({ time: START + minute * MINUTE_MS, value });
    await series.append([at(61, 1), at(70, 9), at(70.5, 2), at(130, 1), at(190, 8)]);
    await series.fold();
    await series.append([at(70, 9), at(70.25, 3), at(250, 7), at(260, 1)]);

    async function replay(isOutOfTime = () => false) {
      const replayed = [];
      const listener = {
        sensorId: series.sensorId,
        canSkip: ({ max }) => max < 5,
        take: ({ value }) => replayed.push(value),
      };
      const [done] = await replaySeries(database, [listener], {
        parameter: '100',
        from: START,
        to: NOW,
        isOutOfTime,
      });
      return done && { replayed, since: done.since, thinnedHours: done.thinnedHours };
    }
    expect(await replay()).toEqual({ replayed: [9, 3, 2, 8, 7], since: START + HOUR_MS, thinnedHours: 0 });

    // Retention takes the readings of the first two hours.
    await thinStep(database, { raw_days: 9, minute_days: null, hour_days: null }, at(120).time + 9 * DAY_MS);
    expect(await replay()).toMatchObject({ replayed: [9, 3, 8, 7], thinnedHours: 1 });
    let asked = 0;
    expect(await replay(() => ++asked > 3)).toBeUndefined();
  });
});
