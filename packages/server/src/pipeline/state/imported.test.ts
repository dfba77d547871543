import { expect, it } from 'vitest';
import { Batch } from './batch.ts';
import { Holds } from './holds.ts';
import { newSensor, newSeries } from './plant-state.ts';

it('an imported reading does not displace a value that its sender vouches for', () => {
  const [sensor, holds, keeper] = [newSensor(1, 'S', null), new Holds(), {}];
  const series = newSeries(sensor, '101', { time: 1000, value: 2 });
  sensor.series.set('101', series);
  holds.hold(series, keeper, 'device', 1000, true);

  const batch = new Batch();
  batch.addImported(sensor, '101', [{ time: 5000, value: 30 }], holds);
  expect(batch.readings).toMatchObject([{ time: 5000, isLatest: false }]);
  expect(holds.takeRenewals({ wall: 10_000, monotonic: 10_000 }, true)).toMatchObject([
    { value: 2, freshUntil: 20_000 },
  ]);
});
