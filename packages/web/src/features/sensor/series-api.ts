import { planTrend } from '@thrum/domain';
import type { Readings, Trend } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import type { Series } from '../../live/follow-trend.ts';
import { openWindow, type TrendWindow } from '../../live/trend-window.ts';
import type { Range } from './ranges.ts';

const TREND_POINTS = 400;

export const READINGS_PER_PAGE = 50;

export const sensorPath = (sensor: string, view: string): string =>
  `/api/v2/sensors/${encodeURIComponent(sensor)}/${view}`;

function seriesPath(view: string, { sensor, parameter }: Series, { from, to }: Range): string {
  return `${sensorPath(sensor, view)}?data_index=${encodeURIComponent(parameter)}&from=${from}&to=${to}`;
}

export async function fetchWindow(series: Series, range: Range, slides: boolean): Promise<TrendWindow> {
  const { points } = await api<Trend>(`${seriesPath('trend', series, range)}&points=${TREND_POINTS}`);
  return openWindow(planTrend(range.from, range.to, TREND_POINTS), points, slides);
}

/** A page of readings, newest first. */
export function fetchNewest(series: Series, range: Range): Promise<Readings> {
  return api<Readings>(`${seriesPath('readings', series, range)}&order=desc&limit=${READINGS_PER_PAGE}`);
}
