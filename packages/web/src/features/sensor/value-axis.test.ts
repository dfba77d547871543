import { expect, it } from 'vitest';
import { valueTicks } from './value-axis.ts';

it('holds every value between round ticks', () => {
  expect(valueTicks([85, 52.3])).toEqual([50, 60, 70, 80, 90]);
  expect(valueTicks([0, 9, 2.1])).toEqual([0, 2, 4, 6, 8, 10]);
  expect(valueTicks([85, -18])).toEqual([-25, 0, 25, 50, 75, 100]);
});
