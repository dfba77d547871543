import { DEFAULT_INTERVAL_MS, learnedInterval, staleAfterMs, type TrendPoint } from '@thrum/domain';

const NEIGHBOURS = 5;

/** A row without values breaks the line. */
export interface ChartRow {
  time: number;
  avg: number | null;
  band: [min: number, max: number] | null;
  /** This repeats the mean for an isolated point, which is drawn as a dot because no line reaches it. */
  alone: number | null;
}

/**
 * Reports for each step between two points whether the sensor would have gone stale in it. The interval is taken from
 * the slower side of the step, because history is denser in some stretches than in others.
 */
function findGaps(points: TrendPoint[], widthMs: number): boolean[] {
  const widths = points.map(({ time, until = time + widthMs }) => until - time);
  const steps = points.slice(1).map((point, index) => point.time - (points[index]?.time ?? point.time));
  const intervals = steps.map((stepMs, index) => stepMs / (points[index]?.count ?? 1));
  const overall = learnedInterval(intervals) ?? DEFAULT_INTERVAL_MS;

  return steps.map((stepMs, index) => {
    const before = learnedInterval(intervals.slice(Math.max(0, index - NEIGHBOURS), index));
    const after = learnedInterval(intervals.slice(index + 1, index + 1 + NEIGHBOURS));
    const intervalMs = Math.max(before ?? 0, after ?? 0) || overall;
    // A point stands for a whole cell, so only the time between the two cells is known to be silent.
    return stepMs - (widths[index] ?? 0) > staleAfterMs(intervalMs);
  });
}

export function chartRows(points: TrendPoint[], widthMs: number): ChartRow[] {
  const gaps = findGaps(points, widthMs);
  return points.flatMap(({ time, min, max, avg, until }, index) => {
    const alone = until === undefined && (gaps[index - 1] ?? true) && (gaps[index] ?? true);
    const row: ChartRow = { time, avg, band: [min, max], alone: alone ? avg : null };
    const end = Math.min(until ?? time + widthMs, points[index + 1]?.time ?? Infinity);
    // A point that is wider than a cell is drawn level for as long as it lasts.
    const rows = until === undefined ? [row] : [row, { ...row, time: end - 1 }];
    return gaps[index] ? [...rows, { time: end, avg: null, band: null, alone: null }] : rows;
  });
}
