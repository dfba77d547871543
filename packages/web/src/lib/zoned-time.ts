// A wall time is what the plant's clocks show, counted like Unix time as if they were on UTC.
import { DAY_MS, MINUTE_MS } from '@thrum/domain';
import { formatTime, zoneOffsetMs } from './format-time.ts';

export const wallTimeOf = (time: number, timeZone: string): number => time + zoneOffsetMs(time, timeZone);

/** Where clocks go back a wall time happens twice, and `which` chooses. One that they skip counts as after the jump. */
export function instantOf(wallTime: number, timeZone: string, which: 'first' | 'last' = 'first'): number {
  const byOffsetAt = (time: number): number => wallTime - zoneOffsetMs(time, timeZone);
  const candidates = [byOffsetAt(wallTime - DAY_MS), byOffsetAt(wallTime + DAY_MS)];
  const real = candidates.filter((time) => wallTimeOf(time, timeZone) === wallTime);
  return real.at(which === 'first' ? 0 : -1) ?? Math.max(...candidates);
}

/** 'UTC+05:30'. It tells apart the two passes of an hour that is repeated. */
export function offsetName(time: number, timeZone: string): string {
  const minutes = Math.round(zoneOffsetMs(time, timeZone) / MINUTE_MS);
  if (minutes === 0) return 'UTC';
  return `UTC${minutes < 0 ? '−' : '+'}${formatTime(Math.abs(minutes) * MINUTE_MS, 'UTC', 'HH:mm')}`;
}

export const exactTime = (time: number, timeZone: string): string =>
  formatTime(time, timeZone, 'DD-MM-YYYY HH:mm:ss');
