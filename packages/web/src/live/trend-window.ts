import {
  type Reading,
  rollUp,
  type Summary,
  summaryOf,
  type TrendGrid,
  type TrendPoint,
  trendPoints,
} from '@thrum/domain';

/** A window holds a range of history on the server's grid, so that live readings can be added to its cells. */
export interface TrendWindow {
  grid: TrendGrid;
  /** A sliding window keeps its length and moves with the clock. Any other stays on the grid's range. */
  slides: boolean;
  cells: Summary[];
}

export function createWindow(grid: TrendGrid, points: TrendPoint[], slides: boolean): TrendWindow {
  return { grid, slides, cells: points.map(({ avg, ...point }) => ({ ...point, sum: avg * point.count })) };
}

/** Returns the same object if no reading falls in the window. */
export function withReadings(window: TrendWindow, readings: Reading[], now: number): TrendWindow {
  const { from, to, widthMs, origin } = window.grid;
  const [start, end] = window.slides ? [now - (to - from), Infinity] : [from, to];
  const added = readings.filter(({ time }) => time >= start && time <= end).map(summaryOf);
  if (added.length === 0) return window;
  const cells = rollUp([...window.cells, ...added], widthMs, origin);
  return { ...window, cells: cells.filter(({ time, until = time + widthMs }) => until > start) };
}

export function pointsOf({ cells, grid }: TrendWindow): TrendPoint[] {
  return trendPoints(cells, grid);
}
