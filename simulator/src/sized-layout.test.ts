import { codeProblem } from '@thrum/domain';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildPlant } from './plant.ts';
import { sizedLayout } from './sized-layout.ts';

const plantOf = (size) => buildPlant(sizedLayout(size), 1);

describe('a plant of any size', () => {
  it('has exactly that many sensors, valid and distinct codes, and nothing empty', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 3000 }), (size) => {
        const { areas, gateways, sensors } = plantOf(size);
        const codes = [...gateways, ...sensors].map(({ code }) => code);
        expect(sensors).toHaveLength(size);
        expect(new Set(codes).size).toBe(codes.length);
        expect(codes.filter(codeProblem)).toEqual([]);
        expect(areas.filter((area) => area.gateways.length === 0)).toEqual([]);
        expect(gateways.filter((gateway) => gateway.sensors.length === 0)).toEqual([]);
      }),
      { seed: 2026, numRuns: 60, examples: [[1], [2], [7], [50_000]] },
    );
  });

  it('gives a small plant three to six sensors a gateway', () => {
    for (let size = 3; size <= 150; size++) {
      const counts = plantOf(size).gateways.map((gateway) => gateway.sensors.length);
      expect(counts.filter((count) => count < 3 || count > 6)).toEqual([]);
    }
  });

  it('puts ten thousand sensors on a hundred gateways of a hundred', () => {
    expect(plantOf(10_000).gateways.map((gateway) => gateway.sensors.length)).toEqual(Array(100).fill(100));
  });

  it('names sensors after their machine and its end', () => {
    expect(plantOf(5).sensors.map(({ code, name }) => `${code}: ${name}`)).toEqual([
      'P101-DE: Pump 101, drive end',
      'P101-NDE: Pump 101, non-drive end',
      'M102-DE: Motor 102, drive end',
      'M102-NDE: Motor 102, non-drive end',
      'F103-DE: Fan 103, drive end',
    ]);
  });
});
