const MAX_GAPS = 7;
const MIN_GAPS = 3;
/** A gap that is within this share of the interval is only jitter. */
const JITTER_SHARE = 0.05;
export const MAX_INTERVAL_MS = 24 * 3_600_000;

/** A series learns its interval from the recent gaps between its readings. */
interface LearnedGaps {
  gapsMs: number[];
  intervalMs: number | null;
  /** This many gaps in a row have been about the interval. */
  steadyGaps: number;
}

/** The state is changed in place, because this runs for every reading. A steady series' gaps are left untouched. */
export function learnFromGap(learned: LearnedGaps, gapMs: number): void {
  const { intervalMs } = learned;
  const isSteady = intervalMs !== null && Math.abs(gapMs - intervalMs) <= JITTER_SHARE * intervalMs;
  if (isSteady && learned.steadyGaps >= MAX_GAPS) return;
  learned.steadyGaps = isSteady ? learned.steadyGaps + 1 : 0;
  const { gapsMs } = learned;
  if (gapsMs.length >= MAX_GAPS) gapsMs.shift();
  gapsMs.push(Math.min(gapMs, MAX_INTERVAL_MS));
  learned.intervalMs = learnedInterval(gapsMs);
}

/** Returns the median gap, which one outage or burst cannot move. Of two middle gaps, the shorter is taken. */
export function learnedInterval(gapsMs: readonly number[]): number | null {
  if (gapsMs.length < MIN_GAPS) return null;
  // Counting finds the median in a fraction of the time that sorting a copy takes.
  const middle = (gapsMs.length - 1) >> 1;
  let above = -Infinity;
  let below = Infinity;
  for (const gap of gapsMs) {
    if (gap <= above || gap >= below) continue;
    let shorter = 0;
    let noLonger = 0;
    for (const other of gapsMs) {
      if (other < gap) shorter++;
      if (other <= gap) noLonger++;
    }
    if (shorter > middle) below = gap;
    else if (noLonger <= middle) above = gap;
    else return gap;
  }
  return null;
}

/**
 * Rebuilds recent gaps from a stored interval. There are enough of them that one odd gap cannot change the interval.
 */
export function gapsFromInterval(intervalMs: number | null): number[] {
  return intervalMs === null ? [] : new Array<number>(MIN_GAPS).fill(intervalMs);
}
