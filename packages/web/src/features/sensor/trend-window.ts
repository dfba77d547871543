import type { Reading, Summary, TrendGrid, TrendPoint } from '@thrum/domain';
import { planTrend, rollUp, summaryOf, trendPoints } from '@thrum/domain';

export const TREND_POINTS = 360;

/** A sliding range of history, on the grid that the server answered on, so that live readings join its cells. */
export interface TrendWindow {
  spanMs: number;
  grid: TrendGrid;
  cells: Summary[];
}

export function openWindow(from: number, to: number, points: TrendPoint[]): TrendWindow {
  const cells = points.map(({ time, count, min, max, avg }) => ({ time, count, min, max, sum: avg * count }));
  return { spanMs: to - from, grid: planTrend(from, to, TREND_POINTS), cells };
}

export function withReadings(window: TrendWindow, readings: Reading[], now: number): TrendWindow {
  const { widthMs, origin } = window.grid;
  const cells = rollUp([...window.cells, ...readings.map(summaryOf)], widthMs, origin);
  return { ...window, cells: cells.filter(({ time }) => time + widthMs > now - window.spanMs) };
}

export function pointsOf({ cells, grid }: TrendWindow): TrendPoint[] {
  return trendPoints(cells, grid);
}
