// This file decides when a disk that is filling needs an alarm.
import type { Severity } from './alarm-state.ts';
import { chunksOf } from './grouping.ts';
import { forecastBytes, type DiskUse, type Retention } from './retention.ts';

const DISK_ALARM_DAYS = { critical: 2, warning: 7, clear: 14 };
/** The trend is the median of several steps, so that one import or one copied file does not count as a trend. */
const STEPS = { min: 3, max: 5 };
const HOURS_A_DAY = 24;
export const DISK_SAMPLES_KEPT = (STEPS.max + 1) * HOURS_A_DAY;

function medianDrop(samples: readonly number[]): number {
  const recent = samples.slice(-STEPS.max - 1);
  const drops = recent.slice(1).map((free, index) => (recent[index] ?? free) - free);
  if (drops.length < STEPS.min) return 0;
  return drops.sort((a, b) => a - b)[Math.floor((drops.length - 1) / 2)] ?? 0;
}

/**
 * Estimates how many bytes the disk loses a day, from hourly samples of its free bytes, oldest first. Whole days are
 * compared too, which catches files that grow once a night.
 */
export function measuredLossPerDay(hourlyFree: readonly number[]): number {
  const wholeDays = hourlyFree.slice(hourlyFree.length % HOURS_A_DAY);
  const daily = Array.from(chunksOf(wholeDays, HOURS_A_DAY), (hours) => Math.max(...hours));
  return Math.max(0, medianDrop(hourlyFree) * HOURS_A_DAY, medianDrop(daily));
}

/**
 * Returns the days until the disk is full, or null if that is further off than `DISK_ALARM_DAYS.clear`. History grows
 * until retention stops it, and any other loss of space is assumed to continue.
 */
export function daysOfFreeSpace(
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
