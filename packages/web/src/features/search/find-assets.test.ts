import { expect, it } from 'vitest';
import { plantOf } from '../../state/plant.fixture.ts';
import { findAssets } from './find-assets.ts';

const plant = plantOf({ East: { 'GW-P1': ['AP1', 'P1', 'P10', 'Fan drive end'] } });
const names = (text) => findAssets(plant, text).map(({ name }) => name);

it('puts the exact code first, then what starts with the text, then what holds it', () => {
  expect(names('p1')).toEqual(['P1', 'P10', 'GW-P1', 'AP1']);
});

it('takes words in any order, and full-width letters', () => {
  expect(names('end fan')).toEqual(['Fan drive end']);
  expect(names('Ｐ１０')).toEqual(['P10']);
});

it('finds nothing for blank text', () => {
  expect(names('  ')).toEqual([]);
});

it('narrows a name by its place', () => {
  const twoHalls = plantOf({ East: { A: ['Fan 1'] }, West: { B: ['Fan 2'] } });
  expect(findAssets(twoHalls, 'west fan').map(({ name }) => name)).toEqual(['Fan 2']);
  expect(findAssets(twoHalls, 'west').map(({ name }) => name)).toEqual(['West']);
});

it('lists machines before the Actuator Types that many of them share', () => {
  const devices = Array.from({ length: 12 }, (_, n) => ({
    uuid: `d${n}`,
    name: n ? `Pump ${n}` : 'Hoist motor',
  }));
  const actuators = devices.map(({ uuid }) => ({ uuid: `a${uuid}`, name: 'Motor', device: uuid }));
  const large = {
    ...plant,
    records: { ...plant.records, devices: devices.map((one) => ({ ...one, area: 'East' })), actuators },
  };
  expect(
    findAssets(large, 'motor')
      .map(({ name }) => name)
      .slice(0, 2),
  ).toEqual(['Hoist motor', 'Motor']);
});
