// This file estimates where a series that has left its baseline is heading. It forecasts only if the past levels
// clearly support a forecast.
import { DAY_MS } from '../reading-time.ts';
import { median, quantile } from './statistics.ts';
import type { TrailPoint } from './trail.ts';

type Course = 'rising' | 'steady' | 'falling';

/** Estimates when the limit is reached if the rise continues. Both times count from the last point. */
export interface Forecast {
  limit: number;
  soonestMs: number;
  latestMs: number;
}

interface Outlook {
  /** The course is null while there are too few points to show one. */
  course: Course | null;
  forecast: Forecast | null;
}

const SEGMENTS = 12;
const MIN_SEGMENTS = 6;
/** At least this share of all pairs of points must agree on the direction. */
const MIN_AGREEMENT = 0.8;
/** The later half must keep this share of the overall slope. Otherwise the series counts as having levelled off. */
const MIN_SLOPE_SHARE = 0.35;
/** A forecast also needs the last few segments to keep `MIN_SLOPE_SHARE_TO_FORECAST` of the overall slope. */
const LAST_SEGMENTS = 4;
const MIN_SLOPE_SHARE_TO_FORECAST = 0.6;
/** A forecast is useless if its latest time is more than this many times as far off as its soonest. */
const MAX_RANGE_RATIO = 6;
/** A forecast may reach at most this many times as far ahead as the rise has lasted, and never beyond the horizon. */
const MAX_REACH = 10;
const HORIZON_MS = 90 * DAY_MS;
/** The slope is taken to be uncertain by at least this share, even if the points lie on a perfect line. */
const MIN_UNCERTAINTY = 0.25;

/**
 * Reduces the points to the medians of equal segments of time, so that the many points of the last day do not outweigh
 * the weeks before it.
 */
function segmentMedians(points: readonly TrailPoint[], from: number, spanMs: number): TrailPoint[] {
  const segmentOf = (time: number): number => Math.floor(((time - from) * SEGMENTS) / (spanMs + 1));
  return Array.from({ length: SEGMENTS }, (_, index) =>
    points.filter(({ time }) => segmentOf(time) === index),
  )
    .filter((segment) => segment.length > 0)
    .map((segment) => ({
      time: median(segment.map(({ time }) => time)),
      level: median(segment.map(({ level }) => level)),
    }));
}

/** Returns the slope between every two points, as the Theil-Sen estimator does. */
function pairwiseSlopes(points: readonly TrailPoint[]): number[] {
  return points.flatMap((from, index) =>
    points.slice(index + 1).map((to) => (to.level - from.level) / (to.time - from.time)),
  );
}

/** `recentSlope` was measured around `slopeLevel`, a level that the series had a little before its present `level`. */
function forecastLimit(
  slopes: number[],
  recentSlope: number,
  slopeLevel: number,
  level: number,
  limit: number,
): Forecast {
  const fast = Math.max(quantile(slopes, 0.75), recentSlope * (1 + MIN_UNCERTAINTY));
  const slow = Math.min(quantile(slopes, 0.25), recentSlope * (1 - MIN_UNCERTAINTY));
  // Wear speeds up further wear, so the soonest time assumes exponential growth.
  const distance = Math.min(level, slopeLevel) > 0 ? slopeLevel * Math.log(limit / level) : limit - level;
  return { limit, soonestMs: distance / fast, latestMs: (limit - level) / slow };
}

/** Uses only the points since the level was last nearer to `baseline` than to the band's `edge` that it has crossed. */
export function outlookOf(
  trail: readonly TrailPoint[],
  { baseline, edge, limit }: { baseline: number; edge: number; limit: number | null },
): Outlook {
  const onset = trail.findLastIndex(({ level }) => (level - baseline) / (edge - baseline) < 0.5);
  const departure = trail.slice(onset + 1);
  const [from, to] = [departure[0]?.time ?? 0, departure.at(-1)?.time ?? 0];
  const points = segmentMedians(departure, from, to - from);
  if (points.length < MIN_SEGMENTS) return { course: null, forecast: null };

  const slopes = pairwiseSlopes(points);
  const later = points.slice(points.length >> 1);
  const [overall, recentSlope] = [median(slopes), median(pairwiseSlopes(later))];
  const agreeing = slopes.filter((slope) => slope * overall > 0).length / slopes.length;
  const isSlight = Math.abs(overall * (to - from)) < Math.abs(edge - baseline) / 2;
  if (agreeing < MIN_AGREEMENT || isSlight || recentSlope / overall < MIN_SLOPE_SHARE)
    return { course: 'steady', forecast: null };
  if (overall < 0) return { course: 'falling', forecast: null };

  const level = median(later.map((point) => point.level + recentSlope * (to - point.time)));
  if (limit === null || edge < baseline || Math.max(level, departure.at(-1)?.level ?? level) >= limit)
    return { course: 'rising', forecast: null };
  const forecast = forecastLimit(
    slopes,
    recentSlope,
    median(later.map((point) => point.level)),
    level,
    limit,
  );
  const isSupported =
    (limit - level) / recentSlope <= Math.min(HORIZON_MS, MAX_REACH * (to - from)) &&
    forecast.latestMs <= MAX_RANGE_RATIO * forecast.soonestMs &&
    median(pairwiseSlopes(points.slice(-LAST_SEGMENTS))) / overall >= MIN_SLOPE_SHARE_TO_FORECAST;
  return { course: 'rising', forecast: isSupported ? forecast : null };
}
