import { expect, test } from 'vitest';
import { gradeValue } from './health.ts';
import { ISO_PRESETS, isoPresetsOf, isoZonesOf } from './iso-10816.ts';
import { DEFAULT_THRESHOLDS } from './thresholds.ts';

test.each(Object.entries(ISO_PRESETS))(
  '%s reads Satisfactory in zone C and Unsatisfactory in D',
  (name, { limits }) => {
    expect(isoPresetsOf({ ...limits })).toContain(name);
    const grades = isoZonesOf(limits).map(({ from, to }) => [
      gradeValue(from + 0.001, limits),
      gradeValue(to, limits),
    ]);
    expect(grades).toEqual(['Good', 'Good', 'Satisfactory', 'Unsatisfactory'].map((grade) => [grade, grade]));
  },
);

test('the default limits, and a preset that was changed, have no zones', () => {
  expect(isoZonesOf(DEFAULT_THRESHOLDS.rms)).toEqual([]);
  expect(isoZonesOf({ ...ISO_PRESETS.class2.limits, maxUnsat: 7 })).toEqual([]);
});
