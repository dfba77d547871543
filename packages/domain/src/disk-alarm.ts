// When a disk that is filling needs an alarm.
import type { Severity } from './alarm-life.ts';
import { chunksOf } from './grouping.ts';
import { forecastBytes, type DiskUse, type Retention } from './retention.ts';

export const DISK_ALARM_DAYS = { critical: 2, warning: 7, clear: 14 };
/** A trend is the median of this many steps, so that one import or one copied file is not taken for one. */
const STEPS = { least: 3, most: 5 };
const HOURS_A_DAY = 24;
export const DISK_SAMPLES_KEPT = (STEPS.most + 1) * HOURS_A_DAY;

function medianDrop(samples: readonly number[]): number {
  const recent = samples.slice(-STEPS.most - 1);
  const drops = recent.slice(1).map((free, place) => (recent[place] ?? free) - free);
  if (drops.length < STEPS.least) return 0;
  return drops.sort((a, b) => a - b)[Math.floor((drops.length - 1) / 2)] ?? 0;
}

/** From the free bytes of each hour, oldest first. Whole days are compared too, to see what grows once a night. */
export function measuredLossPerDay(hourlyFree: readonly number[]): number {
  const wholeDays = hourlyFree.slice(hourlyFree.length % HOURS_A_DAY);
  const daily = Array.from(chunksOf(wholeDays, HOURS_A_DAY), (hours) => Math.max(...hours));
  return Math.max(0, medianDrop(hourlyFree) * HOURS_A_DAY, medianDrop(daily));
}

/**
 * History grows until retention stops it. Whatever else the disk has been losing is taken to go on.
 * Null if the room outlasts the days at which an alarm clears.
 */
export function daysOfRoom(
  use: DiskUse,
  retention: Retention,
  freeBytes: number,
  lossPerDay: number,
): number | null {
  const gainBy = (day: number): number => forecastBytes(use, retention, day) - use.used_bytes;
  const otherPerDay = Math.max(0, lossPerDay - Math.max(0, gainBy(1)));
  for (let day = 1; day <= DISK_ALARM_DAYS.clear; day++)
    if (gainBy(day) + otherPerDay * day > freeBytes) return day;
  return null;
}

export function diskSeverity(days: number | null, isActive: boolean): Severity | null {
  if (days === null) return null;
  if (days <= DISK_ALARM_DAYS.critical) return 'critical';
  return isActive || days <= DISK_ALARM_DAYS.warning ? 'warning' : null;
}
