import { floorTo, HOUR_MS, MINUTE_MS } from './reading-time.ts';

export interface Reading {
  time: number;
  value: number;
}

/**
 * Summarises the readings of a span that starts at `time`. Every merge keeps the minimum and maximum, so no spike is
 * lost.
 */
export interface Summary {
  time: number;
  count: number;
  min: number;
  max: number;
  sum: number;
  /** The span ends at this time. The field is set only for a bucket whose finer data retention has deleted. */
  until?: number | undefined;
}

export interface TrendPoint {
  time: number;
  min: number;
  max: number;
  avg: number;
  count: number;
  /**
   * The point ends at this time. The field is set only if the point is wider than its cell because no finer data is
   * kept.
   */
  until?: number | undefined;
}

/**
 * A grid divides an inclusive range into equal cells. Each cell is a whole number of stored buckets of `resolutionMs`,
 * where 1 means raw readings.
 */
export interface TrendGrid {
  from: number;
  to: number;
  origin: number;
  widthMs: number;
  resolutionMs: number;
}

/** Returns the coarsest grid of at most `points` cells in which no cell is wider than twice its share of the range. */
export function planTrend(from: number, to: number, points: number): TrendGrid {
  const gridOn = (resolutionMs: number): TrendGrid => {
    const origin = floorTo(from, resolutionMs);
    const widthMs = Math.ceil((to - origin + 1) / points / resolutionMs) * resolutionMs;
    return { from, to, origin, widthMs, resolutionMs };
  };
  const maxWidthMs = (2 * (to - from)) / points;
  return [gridOn(HOUR_MS), gridOn(MINUTE_MS)].find((grid) => grid.widthMs <= maxWidthMs) ?? gridOn(1);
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
    // Rounding errors in a long sum must not push the mean outside the minimum and maximum.
    avg: Math.min(max, Math.max(min, sum / count)),
    count,
    ...(until !== undefined && { until }),
  }));
}
