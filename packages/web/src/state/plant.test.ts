import { expect, it } from 'vitest';
import { plantOf } from './plant.fixture.ts';
import { companyNode } from './plant.ts';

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

it('refuses a tree without its root', () => {
  expect(() => companyNode([])).toThrow('no Thrum root');
});
