import { expect, it } from 'vitest';
import { plantOf } from '../../lib/plant.fixture.ts';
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
