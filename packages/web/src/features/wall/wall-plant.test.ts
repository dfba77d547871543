import { expect, it } from 'vitest';
import { isSilent } from './wall-plant.ts';

const sensors = [{ code: 'A' }, { code: 'B' }];
const silent = new Map(sensors.map(({ code }) => [code, { fresh: false, updated: 1 }]));

it('blames a gateway for silent sensors only if the display shows all that it has', () => {
  expect(isSilent({ offline: false, partial: false, sensors }, silent)).toBe(true);
  expect(isSilent({ offline: false, partial: true, sensors }, silent)).toBe(false);
  expect(isSilent({ offline: true, partial: true, sensors }, silent)).toBe(true);
});
