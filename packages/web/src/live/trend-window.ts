import {
  type Reading,
  rollUp,
  type Summary,
  summaryOf,
  type TrendGrid,
  type TrendPoint,
  trendPoints,
} from '@thrum/domain';

/** A range of history, on the grid that the server answered on, so that live readings join its cells. */
export interface TrendWindow {
  grid: TrendGrid;
  /** It keeps its length and moves on with the clock. Otherwise it stays on the grid's range. */
  slides: boolean;
  cells: Summary[];
}

export function createWindow(grid: TrendGrid, points: TrendPoint[], slides: boolean): TrendWindow {
  return { grid, slides, cells: points.map(({ avg, ...point }) => ({ ...point, sum: avg * point.count })) };
}

/** The same window if no reading falls in it. */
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
