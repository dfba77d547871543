import { expect, it } from 'vitest';
import { plantOf } from '../../state/plant.fixture.ts';
import { filterGateways, NO_FILTER, paginate, readFilter, toQuery, withChoice } from './filter.ts';

const plant = plantOf({ East: { G1: ['A', 'B'], G2: [] }, West: { G1: ['C'] } });
const found = (filter) =>
  filterGateways(plant, { ...NO_FILTER, ...filter }).map(
    ({ code, sensors }) => `${code}: ${sensors.map((sensor) => sensor.code)}`,
  );

it('clears the levels below the one that changed', () => {
  const filter = { area: 'East', gateway: 'G1', sensor: 'A' };
  expect(withChoice(filter, 'area', 'West')).toEqual({ area: 'West', gateway: '', sensor: '' });
  expect(withChoice(filter, 'gateway', 'G2')).toEqual({ area: 'East', gateway: 'G2', sensor: '' });
  expect(withChoice(filter, 'sensor', 'B')).toEqual({ area: 'East', gateway: 'G1', sensor: 'B' });
});

it('narrows by each level', () => {
  expect(found({})).toEqual(['G1: A,B,C', 'G2: ']);
  expect(found({ area: 'West' })).toEqual(['G1: C']);
  expect(found({ gateway: 'G1' })).toEqual(['G1: A,B,C']);
  expect(found({ sensor: 'B' })).toEqual(['G1: B']);
  expect(found({ area: 'West', sensor: 'B' })).toEqual([]);
  expect(found({ area: 'Nowhere' })).toEqual([]);
});

it('carries any code through the URL', () => {
  const filter = { area: '', gateway: 'a&b=c', sensor: '50% ポンプ?' };
  expect(readFilter(new URLSearchParams(String(toQuery(filter, 2))))).toEqual(filter);
});

it('pages by five, and turns a page that does not exist into the nearest', () => {
  const gateways = [1, 2, 3, 4, 5, 6, 7];
  expect(paginate(gateways, '2')).toEqual({ gateways: [6, 7], page: 2, pages: 2 });
  expect([null, 'x', '-1', '1.5', '99'].map((wanted) => paginate(gateways, wanted).page)).toEqual([
    1, 1, 1, 1, 2,
  ]);
});
