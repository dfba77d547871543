import { expect, it } from 'vitest';
import { outlineOf, plantOf } from './plant.fixture.ts';
import { readPlant } from './plant.ts';

it('counts a gateway once although it has sensors in two areas', () => {
  const plant = plantOf({ East: { GW: ['P9', 'P10'] }, West: { GW: ['P2'] } });
  expect(plant.gateways.map(({ sensors }) => sensors.map(({ code }) => code))).toEqual([['P9', 'P10', 'P2']]);
  expect(plant.areas.map(({ sensors }) => sensors.length)).toEqual([2, 1]);
  expect(plant.sensorsByCode.get('P2').area.code).toBe('West');
});

it('gives the unassigned area its translated name', () => {
  const plant = plantOf({ unassigned: { GW: ['A'] }, Yard: {} });
  expect(plant.areas.map(({ name }) => name)).toEqual(['No area', 'Yard']);
  expect(plant.sensors[0].area.name).toBe('No area');
});

it('after a change, only the sensors that it affects are new objects', () => {
  const outline = outlineOf({ East: { GW1: ['A', 'B'] }, West: { GW2: ['C'] } });
  const renewedBy = (table, id, fields) => {
    const before = readPlant(outline, 'No area').sensorsByCode;
    const rows = new Map(outline[table]).set(id, { ...outline[table].get(id), ...fields });
    const { sensors } = readPlant({ ...outline, [table]: rows }, 'No area');
    return sensors.filter((sensor) => sensor !== before.get(sensor.code)).map(({ code }) => code);
  };
  expect(renewedBy('sensors', 2, { name: 'Renamed' })).toEqual(['B']);
  expect(renewedBy('gateways', 1, { status: 'offline' })).toEqual([]);
  expect(renewedBy('gateways', 1, { name: 'Renamed' })).toEqual(['A', 'B']);
  expect(renewedBy('areas', 2, { thresholds: '{"rms":{"maxGood":1,"maxSat":2,"maxUnsat":3}}' })).toEqual([
    'C',
  ]);
});
