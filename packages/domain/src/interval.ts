const REMEMBERED_GAPS = 7;
const GAPS_TO_KNOW = 3;
const MAX_INTERVAL_MS = 24 * 3_600_000;

/** The recent gaps between a series' readings, oldest first, with one more. */
export function withGap(gapsMs: readonly number[], gapMs: number): number[] {
  const gaps = gapsMs.slice(1 - REMEMBERED_GAPS);
  gaps.push(Math.min(gapMs, MAX_INTERVAL_MS));
  return gaps;
}

/** The median gap, which one outage or burst cannot move. Of two middle gaps the shorter counts. */
export function learnedInterval(gapsMs: readonly number[]): number | null {
  if (gapsMs.length < GAPS_TO_KNOW) return null;
  return [...gapsMs].sort((a, b) => a - b)[(gapsMs.length - 1) >> 1] ?? null;
}

/** Gaps from which a stored interval is learned again, and which a few new ones cannot outvote. */
export function gapsOf(intervalMs: number | null): number[] {
  return intervalMs === null ? [] : new Array<number>(GAPS_TO_KNOW).fill(intervalMs);
}
