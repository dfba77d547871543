import type { Parameter, Reading, TrendPoint } from '@thrum/domain';
import type { Readings, Trend } from '@thrum/protocol';
import { api } from '../../lib/api.ts';

const SURVEY_POINTS = 100;
const MOST_IN_A_STRETCH = 2000;

/** One parameter of one sensor, over an inclusive range. */
export interface Stretch {
  sensor: string;
  parameter: Parameter;
  from: number;
  to: number;
}

function seriesPath(view: string, { sensor, parameter, from, to }: Stretch): string {
  const query = `data_index=${encodeURIComponent(parameter)}&from=${from}&to=${to}`;
  return `/api/v2/sensors/${encodeURIComponent(sensor)}/${view}?${query}`;
}

export async function fetchTrend(stretch: Stretch, points: number): Promise<TrendPoint[]> {
  return (await api<Trend>(`${seriesPath('trend', stretch)}&points=${points}`)).points;
}

/**
 * The `wanted` newest readings, newest first. The API lists the oldest first, so the trend's counts tell
 * where to start; a stretch that holds too many to fetch is surveyed again, more finely.
 */
export async function fetchNewest(stretch: Stretch, wanted: number): Promise<Reading[]> {
  const spanMs = stretch.to - stretch.from;
  if (spanMs < 0) return [];
  let from = stretch.to + 1;
  let counted = 0;
  let dense: TrendPoint | undefined;
  for (const point of (await fetchTrend(stretch, SURVEY_POINTS)).reverse()) {
    if (counted >= wanted) break;
    if (point.count > MOST_IN_A_STRETCH && spanMs > MOST_IN_A_STRETCH) {
      dense = point;
      break;
    }
    from = point.time;
    counted += point.count;
  }

  const answer = counted > 0 ? await api<Readings>(seriesPath('readings', { ...stretch, from })) : null;
  const newest = answer?.readings.slice(-wanted).reverse() ?? [];
  if (!dense || newest.length === wanted) return newest;
  const to = Math.min(from - 1, dense.time + Math.ceil((2 * spanMs) / SURVEY_POINTS));
  return newest.concat(await fetchNewest({ ...stretch, from: dense.time, to }, wanted - newest.length));
}
