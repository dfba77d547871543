import { expect, it } from 'vitest';
import { readClocks } from '../../platform/clock.ts';
import { emptyPlant } from '../plant.fixture.ts';

it('an imported reading does not displace a value that a Sparkplug device keeps fresh', () => {
  const { memory, company, apply, receive } = emptyPlant();
  const { wall, monotonic } = readClocks();
  const byException = { edgeNodeId: 1, device: 'D', sent: wall };
  const row = { sensor: 'S', time: wall - 9000, values: [{ parameter: '101', value: 2 }], byException };
  receive({ gateway: 'GW', status: null, rows: [row] }, { arrival: wall, monotonicArrival: monotonic });
  company.sensors.get('S').id = 7;

  const readings = [{ time: wall - 5000, value: 30 }];
  const batch = apply({ type: 'import', series: [{ sensorId: 7, parameter: '101', readings }] });
  expect(batch.readings).toMatchObject([{ value: 30, isLatest: false }]);
  expect(
    memory.reportByException.takeRenewals({ wall: wall + 9000, monotonic: monotonic + 9000 }, true),
  ).toMatchObject([{ value: 2, freshUntil: monotonic + 19_000 }]);
});
