export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

const YEAR_2000_MS = 946_684_800_000;
export const MAX_AHEAD_MS = 60_000;

/**
 * Converts Unix seconds, ms, µs or ns to whole milliseconds. The size shows the unit for any time between 1973 and the
 * year 5138.
 */
export function unixToMs(time: number): number {
  const ms = time < 1e11 ? time * 1e3 : time < 1e14 ? time : time < 1e17 ? time / 1e3 : time / 1e6;
  // A double holds a time in nanoseconds only to about 256 ns, so the result can fall just short of its millisecond.
  return Math.floor(ms + 0.001);
}

export function isWrongClock(time: number, arrival: number): boolean {
  return time < YEAR_2000_MS || time > arrival + MAX_AHEAD_MS;
}

export function floorTo(time: number, stepMs: number): number {
  return Math.floor(time / stepMs) * stepMs;
}
