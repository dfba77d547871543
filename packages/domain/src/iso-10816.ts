import type { Limits } from './thresholds.ts';

const boundaries = (maxGood: number, maxSat: number, maxUnsat: number): Limits => ({
  maxGood,
  maxSat,
  maxUnsat,
});

/**
 * The limits are the zone boundaries A/B, B/C and C/D in mm/s RMS, so zone C is Satisfactory and zone D is
 * Unsatisfactory.
 */
export const ISO_PRESETS = {
  class1: { part: 1, limits: boundaries(0.71, 1.8, 4.5) },
  class2: { part: 1, limits: boundaries(1.12, 2.8, 7.1) },
  class3: { part: 1, limits: boundaries(1.8, 4.5, 11.2) },
  class4: { part: 1, limits: boundaries(2.8, 7.1, 18) },
  group1Rigid: { part: 3, limits: boundaries(2.3, 4.5, 7.1) },
  group1Flexible: { part: 3, limits: boundaries(3.5, 7.1, 11) },
  group2Rigid: { part: 3, limits: boundaries(1.4, 2.8, 4.5) },
  group2Flexible: { part: 3, limits: boundaries(2.3, 4.5, 7.1) },
} as const;

export type IsoPreset = keyof typeof ISO_PRESETS;

export const ISO_PRESET_NAMES = Object.keys(ISO_PRESETS) as IsoPreset[];

/** Two presets can match, because a rigid machine of group 1 has the same boundaries as a flexible one of group 2. */
export function isoPresetsOf({ maxGood, maxSat, maxUnsat }: Limits): IsoPreset[] {
  return ISO_PRESET_NAMES.filter((name) => {
    const { limits } = ISO_PRESETS[name];
    return limits.maxGood === maxGood && limits.maxSat === maxSat && limits.maxUnsat === maxUnsat;
  });
}

/** A zone covers the values above `from`, up to and including `to`. */
interface IsoZone {
  name: 'A' | 'B' | 'C' | 'D';
  from: number;
  to: number;
}

/** Returns no zones unless the limits are those of a preset. */
export function isoZonesOf(limits: Limits): IsoZone[] {
  if (isoPresetsOf(limits).length === 0) return [];
  return [
    { name: 'A', from: -Infinity, to: limits.maxGood },
    { name: 'B', from: limits.maxGood, to: limits.maxSat },
    { name: 'C', from: limits.maxSat, to: limits.maxUnsat },
    { name: 'D', from: limits.maxUnsat, to: Infinity },
  ];
}
