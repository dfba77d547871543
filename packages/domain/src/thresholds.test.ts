import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_THRESHOLDS, inheritThresholds, isAscending, nameplateThresholds } from './thresholds.ts';

const limits = (start) => ({ maxGood: start, maxSat: start + 1, maxUnsat: start + 2 });

test('each metric comes from the narrowest level that sets it, and says so', () => {
  const levels = {
    company: { temperature: limits(1), rms: limits(2) },
    machine: { rms: limits(3) },
    sensor: { peak: limits(4) },
  };
  expect(inheritThresholds(levels)).toEqual({
    thresholds: { temperature: limits(1), rms: limits(3), peak: limits(4), sound: DEFAULT_THRESHOLDS.sound },
    sources: { temperature: 'company', rms: 'machine', peak: 'sensor', sound: 'default' },
  });
});

test('limits adopted from a nameplate ascend to exactly its maxima', () => {
  const nameplate = fc.record({
    max_temperature: fc.double({ min: -200, max: 3000, noNaN: true }),
    max_vibration: fc.double({ min: 0.001, max: 1000, noNaN: true }),
  });
  fc.assert(
    fc.property(nameplate, (plate) => {
      const { temperature, rms } = nameplateThresholds(plate);
      expect([isAscending(temperature), isAscending(rms)]).toEqual([true, true]);
      expect([temperature.maxUnsat, rms.maxUnsat]).toEqual([plate.max_temperature, plate.max_vibration]);
    }),
    { seed: 11 },
  );
});
