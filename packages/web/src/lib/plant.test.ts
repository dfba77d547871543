import { expect, it } from 'vitest';
import { plantOf } from './plant.fixture.ts';
import { companyNode } from './plant.ts';

it('counts a gateway once although it has sensors in two areas', () => {
  const plant = plantOf({ East: { GW: ['P10', 'P9'] }, West: { GW: ['P2'] } });
  expect(plant.gateways.map(({ sensors }) => sensors.map(({ code }) => code))).toEqual([['P2', 'P9', 'P10']]);
  expect(plant.areas.map(({ sensors }) => sensors.length)).toEqual([2, 1]);
  expect(plant.sensorsByCode.get('P2').area.code).toBe('West');
});

it('gives the unassigned area its translated name, and lists it last', () => {
  const plant = plantOf({ unassigned: { GW: ['A'] }, Yard: {} });
  expect(plant.areas.map(({ name }) => name)).toEqual(['Yard', 'No area']);
  expect(plant.sensors[0].area.name).toBe('No area');
});

it('refuses a tree without its root', () => {
  expect(() => companyNode([])).toThrow('no Thrum root');
});
