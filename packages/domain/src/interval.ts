const REMEMBERED_GAPS = 7;
const GAPS_TO_KNOW = 3;
export const MAX_INTERVAL_MS = 24 * 3_600_000;

/** Adds to the recent gaps between a series' readings, oldest first. In place, since every reading has one. */
export function noteGap(gapsMs: number[], gapMs: number): void {
  if (gapsMs.length >= REMEMBERED_GAPS) gapsMs.shift();
  gapsMs.push(Math.min(gapMs, MAX_INTERVAL_MS));
}

/** The median gap, which one outage or burst cannot move. Of two middle gaps the shorter counts. */
export function learnedInterval(gapsMs: readonly number[]): number | null {
  if (gapsMs.length < GAPS_TO_KNOW) return null;
  // Counting finds it in a fraction of the time that sorting a copy takes.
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

/** Gaps from which a stored interval is learned again, and which a few new ones cannot outvote. */
export function gapsOf(intervalMs: number | null): number[] {
  return intervalMs === null ? [] : new Array<number>(GAPS_TO_KNOW).fill(intervalMs);
}
