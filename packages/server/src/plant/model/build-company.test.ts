import { expect, test } from 'vitest';
import { buildCompany } from './build-company.ts';

const none = { thresholds: '{}', out_of_service: null };
const machine = (id, area_id) => ({ ...none, id, area_id, schedule: '[]' });
const sensor = (id, code, machine_id) => ({ ...none, id, code, machine_id, gateway_id: 1, parameters: '[]' });

const rowsWith = (sensors) => ({
  company: { ...none, id: 1, key: 'plant', alarm_settings: '{}' },
  areas: ['hall', 'yard'].map((uuid, index) => ({ ...none, id: index + 1, uuid })),
  machines: [machine(1, 2), machine(2, 2)],
  gateways: [{ id: 1, code: 'GW', area_id: 1 }],
  ...{ sensors, brokers: [], routes: [], ignored: [] },
});
const sensorsByMachine = ({ machines }) =>
  [...machines.values()].map(({ sensors }) => sensors.map(({ code }) => code));

test("a machine knows its sensors, which are in its area and not in their gateway's", () => {
  const company = buildCompany(rowsWith([sensor(1, 'DE', 1), sensor(2, 'NDE', 1), sensor(3, 'LOOSE', null)]));
  expect(sensorsByMachine(company)).toEqual([['DE', 'NDE'], []]);
  expect([...company.sensors.values()].map((one) => one.area.code)).toEqual(['yard', 'yard', 'hall']);
});

test('a sensor that is moved to another machine stays the same object, and so keeps its series', () => {
  const before = buildCompany(rowsWith([sensor(1, 'DE', 1)]));
  const after = buildCompany(rowsWith([sensor(1, 'DE', 2)]), before);
  expect(sensorsByMachine(after)).toEqual([[], ['DE']]);
  expect(after.sensors.get('DE')).toBe(before.sensors.get('DE'));
});
