import { floorTo, HOUR_MS, MINUTE_MS } from './reading-time.ts';

export interface Reading {
  time: number;
  value: number;
}

/** What is kept of the readings from `time` on. Minimum and maximum survive every merge, so a spike does. */
export interface Summary {
  time: number;
  count: number;
  min: number;
  max: number;
  sum: number;
  /** Where it ends, if it is a bucket that retention has left nothing finer of. */
  until?: number | undefined;
}

export interface TrendPoint {
  time: number;
  min: number;
  max: number;
  avg: number;
  count: number;
  /** Where it ends, if that is beyond its cell because nothing finer is kept. */
  until?: number | undefined;
}

/** Equal cells over an inclusive range, each a whole number of stored buckets of `resolutionMs` (1 is raw). */
export interface TrendGrid {
  from: number;
  to: number;
  origin: number;
  widthMs: number;
  resolutionMs: number;
}

/** The coarsest grid of at most `points` cells, none wider than twice its share of the range. */
export function planTrend(from: number, to: number, points: number): TrendGrid {
  const gridOn = (resolutionMs: number): TrendGrid => {
    const origin = floorTo(from, resolutionMs);
    const widthMs = Math.ceil((to - origin + 1) / points / resolutionMs) * resolutionMs;
    return { from, to, origin, widthMs, resolutionMs };
  };
  const widestMs = (2 * (to - from)) / points;
  return [gridOn(HOUR_MS), gridOn(MINUTE_MS)].find((grid) => grid.widthMs <= widestMs) ?? gridOn(1);
}

export function summaryOf({ time, value }: Reading): Summary {
  return { time, count: 1, min: value, max: value, sum: value };
}

/** Merges summaries into cells of `widthMs` that start at `origin`, oldest first. */
export function rollUp(summaries: Iterable<Summary>, widthMs: number, origin = 0): Summary[] {
  const cells = new Map<number, Summary>();
  for (const { time, count, min, max, sum, until } of summaries) {
    const start = origin + floorTo(time - origin, widthMs);
    let cell = cells.get(start);
    if (!cell) cells.set(start, (cell = { time: start, count: 0, min, max, sum: 0 }));
    if (until !== undefined && until > (cell.until ?? start + widthMs)) cell.until = until;
    cell.count += count;
    cell.sum += sum;
    cell.min = Math.min(cell.min, min);
    cell.max = Math.max(cell.max, max);
  }
  return [...cells.values()].sort((a, b) => a.time - b.time);
}

export function trendPoints(summaries: Iterable<Summary>, grid: TrendGrid): TrendPoint[] {
  return rollUp(summaries, grid.widthMs, grid.origin).map(({ time, count, min, max, sum, until }) => ({
    time: Math.max(time, grid.from),
    min,
    max,
    // Rounding in a long sum must not push the mean out of its own band.
    avg: Math.min(max, Math.max(min, sum / count)),
    count,
    ...(until !== undefined && { until }),
  }));
}
