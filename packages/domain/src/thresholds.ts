import type { Metric } from './parameters.ts';

/** Upper bounds of one metric, in ascending order. A value on a bound has not exceeded it. */
export interface Limits {
  maxGood: number;
  maxSat: number;
  maxUnsat: number;
}

export type Thresholds = Record<Metric, Limits>;

export const DEFAULT_THRESHOLDS: Thresholds = {
  temperature: { maxGood: 60, maxSat: 75, maxUnsat: 85 },
  rms: { maxGood: 3, maxSat: 5, maxUnsat: 9 },
  peak: { maxGood: 5, maxSat: 8, maxUnsat: 12 },
  sound: { maxGood: 40, maxSat: 60, maxUnsat: 90 },
};
