import { DAY_MS, HOUR_MS } from '../reading-time.ts';

/** A series' past levels while its machine ran, oldest first. Two flat lists take a third of the memory of pairs. */
export interface Trail {
  /** Whole hours since 1970. */
  hours: number[];
  levels: number[];
}

export interface TrailPoint {
  time: number;
  level: number;
}

/** Up to each age one point is kept for each step, which makes at most 90. */
const THINNING = [
  { ageMs: DAY_MS, stepHours: 1 },
  { ageMs: 7 * DAY_MS, stepHours: 6 },
  { ageMs: 45 * DAY_MS, stepHours: 24 },
];

export function extendTrail({ hours, levels }: Trail, time: number, level: number): Trail {
  const kept = hours.map((hour, at) => {
    const step = THINNING.find(({ ageMs }) => time - hour * HOUR_MS <= ageMs)?.stepHours;
    return step !== undefined && Math.floor(hour / step) !== Math.floor((hours[at - 1] ?? NaN) / step);
  });
  return {
    hours: [...hours.filter((_, at) => kept[at]), Math.floor(time / HOUR_MS)],
    levels: [...levels.filter((_, at) => kept[at]), level],
  };
}

export function pointsOf({ hours, levels }: Trail): TrailPoint[] {
  return levels.map((level, at) => ({ time: (hours[at] ?? 0) * HOUR_MS, level }));
}
