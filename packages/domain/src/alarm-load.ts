import { MINUTE_MS } from './reading-time.ts';

/** EEMUA 191, for one operator: under `steady` in a window on average, and more than `flood` in one is a flood. */
export const LOAD_GUIDE = { windowMs: 10 * MINUTE_MS, steady: 1, flood: 10 } as const;

export interface AlarmLoad {
  total: number;
  /** In ten minutes. */
  average: number;
  /** The most in any ten minutes, wherever they begin. */
  peak: number;
  floods: number;
  /** The peak in each equal slice of the period, oldest first. */
  peaks: number[];
}

/** `times` are when alarms asked for attention, oldest first. A flood is over after ten minutes of not being one. */
export function alarmLoad(
  times: readonly number[],
  { from, to }: { from: number; to: number },
  slices: number,
): AlarmLoad {
  const { windowMs, flood } = LOAD_GUIDE;
  const peaks = Array<number>(slices).fill(0);
  let [oldest, floods, floodedAt] = [0, 0, -Infinity];
  for (const [place, time] of times.entries()) {
    while ((times[oldest] ?? time) <= time - windowMs) oldest += 1;
    const count = place - oldest + 1;
    const slice = Math.min(slices - 1, Math.floor(((time - from) / (to - from)) * slices));
    peaks[slice] = Math.max(peaks[slice] ?? 0, count);
    if (count <= flood) continue;
    if (time - floodedAt > windowMs) floods += 1;
    floodedAt = time;
  }
  const total = times.length;
  return { total, average: (total * windowMs) / (to - from), peak: Math.max(...peaks), floods, peaks };
}
