import { DAY_MS, HOUR_MS } from '../reading-time.ts';

/**
 * Holds a series' past levels while its machine ran, oldest first. Two flat lists take a third of the memory that a
 * list of pairs would.
 */
export interface Trail {
  /** Each time is in whole hours since 1970. */
  hours: number[];
  levels: number[];
}

export interface TrailPoint {
  time: number;
  level: number;
}

/** Older points are thinned to one for each step, so that a trail has at most 90 points. */
const THINNING = [
  { ageMs: DAY_MS, stepHours: 1 },
  { ageMs: 7 * DAY_MS, stepHours: 6 },
  { ageMs: 45 * DAY_MS, stepHours: 24 },
];

export function extendTrail({ hours, levels }: Trail, time: number, level: number): Trail {
  const kept = hours.map((hour, index) => {
    const step = THINNING.find(({ ageMs }) => time - hour * HOUR_MS <= ageMs)?.stepHours;
    return step !== undefined && Math.floor(hour / step) !== Math.floor((hours[index - 1] ?? NaN) / step);
  });
  return {
    hours: [...hours.filter((_, index) => kept[index]), Math.floor(time / HOUR_MS)],
    levels: [...levels.filter((_, index) => kept[index]), level],
  };
}

export function trailPoints({ hours, levels }: Trail): TrailPoint[] {
  return levels.map((level, index) => ({ time: (hours[index] ?? 0) * HOUR_MS, level }));
}
