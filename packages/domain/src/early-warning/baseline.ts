// What is normal for one series, and how far from it is too far.
import { median, quantile } from './statistics.ts';

/** A series of unknown kind, such as a file's column named "value", is told by its size. */
export type SeriesKind = 'vibration' | 'peak' | 'temperature' | 'sound' | 'unknown';

/** The usual level while the machine runs, and how far an ordinary day strays above and below it. */
export interface Usual {
  level: number;
  above: number;
  below: number;
  /** How far one period typically lies from the next: noise, as against a load that comes and goes. */
  scatter: number;
}

export interface Baseline extends Usual {
  /** The days that it is learned from. Null once there were enough, and it has settled. */
  days: Usual[] | null;
}

/** A level between these is normal. Only a temperature has a lower one. */
export interface Band {
  lower: number | null;
  upper: number;
}

const DAYS_TO_SETTLE = 7;
/** In °C. No healthy machine vibrates this much either, in mm/s or in g. */
const ROOM_TEMPERATURE = 30;
/** Below this share of its running level, a machine stands still. */
const STANDSTILL_SHARE = 0.25;

/** Floors under the band's width, without which a very steady series would warn of nothing at all. */
const MIN_RISE_SHARE = 0.135;
/** A peak is one instant, so it scatters more than RMS. */
const MIN_PEAK_RISE_SHARE = 0.25;
const MIN_DROP_SHARE = 0.25;
const MIN_DEGREES = 9;
const MIN_DECIBELS = 4;
/** The band in multiples of an ordinary day's straying. */
const STRAYS = 2;
/** A day has too few levels to show how far noise alone carries one in a month. */
const SCATTERS = 2.25;

/** As fast as the seasons move. */
const DEGREES_A_DAY = 0.1;

function isHeat(kind: SeriesKind, level: number): boolean {
  return kind === 'temperature' || (kind === 'unknown' && level > ROOM_TEMPERATURE);
}

/** Judged against the series' own running level, so that it holds in any unit of vibration. */
export function isStandstill(kind: SeriesKind, value: number, runningLevel: number): boolean {
  if (isHeat(kind, runningLevel)) return value < ROOM_TEMPERATURE && runningLevel > ROOM_TEMPERATURE;
  if (kind === 'sound') return false;
  return value === 0 || (value > 0 && value < STANDSTILL_SHARE * runningLevel);
}

export function bandOf(kind: SeriesKind, { level, above, below, scatter }: Usual): Band {
  const size = Math.abs(level);
  const rise = Math.max(STRAYS * above, SCATTERS * scatter);
  if (kind === 'sound') return { lower: null, upper: level + Math.max(MIN_DECIBELS, rise) };
  if (!isHeat(kind, level)) {
    const share = kind === 'peak' ? MIN_PEAK_RISE_SHARE : MIN_RISE_SHARE;
    return { lower: null, upper: level + Math.max(share * size, rise) };
  }
  // A machine that cools far under a light load also heats far under a heavy one. Cooling after a stop must not count in full.
  const swing = Math.min(STRAYS * below, MIN_DROP_SHARE * size);
  return {
    lower: level - Math.max(MIN_DEGREES, MIN_DROP_SHARE * size, below),
    upper: level + Math.max(MIN_DEGREES, MIN_RISE_SHARE * size, rise, swing),
  };
}

export function usualOf(levels: readonly number[], scatter: number): Usual {
  const level = median(levels);
  return { level, above: quantile(levels, 0.95) - level, below: level - quantile(levels, 0.05), scatter };
}

/** A settled baseline follows only the seasons. One that followed a quiet spell would warn of the return to normal. */
function drifted(kind: SeriesKind, level: number, towards: number): number {
  if (!isHeat(kind, level)) return level;
  return Math.min(level + DEGREES_A_DAY, Math.max(level - DEGREES_A_DAY, towards));
}

/** The baseline after one more day of healthy running. */
export function withDay(kind: SeriesKind, baseline: Baseline | null, day: Usual): Baseline {
  if (baseline?.days === null) return { ...baseline, level: drifted(kind, baseline.level, day.level) };
  const days = [...(baseline?.days ?? []), day];
  const wide = (part: keyof Usual): number =>
    quantile(
      days.map((one) => one[part]),
      0.75,
    );
  return {
    level: median(days.map(({ level }) => level)),
    above: wide('above'),
    below: wide('below'),
    scatter: wide('scatter'),
    days: days.length < DAYS_TO_SETTLE ? days : null,
  };
}
