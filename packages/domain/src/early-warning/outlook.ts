// Where a departure is heading. It says nothing that the trail does not support.
import { DAY_MS } from '../reading-time.ts';
import { median, quantile } from './statistics.ts';
import type { TrailPoint } from './trail.ts';

export type Course = 'rising' | 'steady' | 'falling';

/** When a limit is reached if the rise goes on, counted from the last point. */
export interface Forecast {
  limit: number;
  soonestMs: number;
  latestMs: number;
}

export interface Outlook {
  /** Null while the departure is too young to tell. */
  course: Course | null;
  forecast: Forecast | null;
}

const STRETCHES = 12;
const MIN_STRETCHES = 6;
/** The share of all pairs of points that must agree on a direction. */
const AGREEMENT = 0.8;
/** The later half must keep this share of the whole's pace, or the departure has levelled off. */
const KEPT_PACE = 0.35;
/** A forecast asks more: that the last stretches still keep this share. */
const LAST_STRETCHES = 4;
const KEPT_PACE_TO_FORECAST = 0.6;
/** A range whose end is further off than this many times its start says nothing. */
const MAX_SPREAD = 6;
/** No forecast reaches further than this many times the rise that it rests on, nor beyond the horizon. */
const MAX_REACH = 10;
const HORIZON_MS = 90 * DAY_MS;
/** Even a perfect line is not trusted more closely than this. */
const MIN_DOUBT = 0.25;

/** The medians of equal stretches, so that the finely kept last day does not outvote the weeks before it. */
function evened(points: readonly TrailPoint[], from: number, spanMs: number): TrailPoint[] {
  const stretchOf = (time: number): number => Math.floor(((time - from) * STRETCHES) / (spanMs + 1));
  return Array.from({ length: STRETCHES }, (_, at) => points.filter(({ time }) => stretchOf(time) === at))
    .filter((stretch) => stretch.length > 0)
    .map((stretch) => ({
      time: median(stretch.map(({ time }) => time)),
      level: median(stretch.map(({ level }) => level)),
    }));
}

/** Between every two points, as in the Theil-Sen estimator. */
function slopesOf(points: readonly TrailPoint[]): number[] {
  return points.flatMap((from, at) =>
    points.slice(at + 1).map((to) => (to.level - from.level) / (to.time - from.time)),
  );
}

/** `pace` is the slope around `paceLevel`, which lies a little in the past. */
function forecastOf(
  slopes: number[],
  pace: number,
  paceLevel: number,
  level: number,
  limit: number,
): Forecast {
  const fast = Math.max(quantile(slopes, 0.75), pace * (1 + MIN_DOUBT));
  const slow = Math.min(quantile(slopes, 0.25), pace * (1 - MIN_DOUBT));
  // Wear feeds on itself, so the soonest lets the rise compound.
  const distance = Math.min(level, paceLevel) > 0 ? paceLevel * Math.log(limit / level) : limit - level;
  return { limit, soonestMs: distance / fast, latestMs: (limit - level) / slow };
}

/** Looks at the points since the level was last nearer to `baseline` than to the `edge` that it has crossed. */
export function outlookOf(
  trail: readonly TrailPoint[],
  { baseline, edge, limit }: { baseline: number; edge: number; limit: number | null },
): Outlook {
  const onset = trail.findLastIndex(({ level }) => (level - baseline) / (edge - baseline) < 0.5);
  const departure = trail.slice(onset + 1);
  const [from, to] = [departure[0]?.time ?? 0, departure.at(-1)?.time ?? 0];
  const points = evened(departure, from, to - from);
  if (points.length < MIN_STRETCHES) return { course: null, forecast: null };

  const slopes = slopesOf(points);
  const later = points.slice(points.length >> 1);
  const [overall, pace] = [median(slopes), median(slopesOf(later))];
  const agreeing = slopes.filter((slope) => slope * overall > 0).length / slopes.length;
  const isSlight = Math.abs(overall * (to - from)) < Math.abs(edge - baseline) / 2;
  if (agreeing < AGREEMENT || isSlight || pace / overall < KEPT_PACE)
    return { course: 'steady', forecast: null };
  if (overall < 0) return { course: 'falling', forecast: null };

  const level = median(later.map((point) => point.level + pace * (to - point.time)));
  if (limit === null || edge < baseline || Math.max(level, departure.at(-1)?.level ?? level) >= limit)
    return { course: 'rising', forecast: null };
  const forecast = forecastOf(slopes, pace, median(later.map((point) => point.level)), level, limit);
  const isSupported =
    (limit - level) / pace <= Math.min(HORIZON_MS, MAX_REACH * (to - from)) &&
    forecast.latestMs <= MAX_SPREAD * forecast.soonestMs &&
    median(slopesOf(points.slice(-LAST_STRETCHES))) / overall >= KEPT_PACE_TO_FORECAST;
  return { course: 'rising', forecast: isSupported ? forecast : null };
}
