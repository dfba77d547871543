// A baseline describes what is normal for one series, and its band says how far the series may move from that.
import { median, quantile } from './statistics.ts';

/** If the kind is unknown, as for a file's column named "value", the size of the level decides how it is treated. */
export type SeriesKind = 'vibration' | 'peak' | 'temperature' | 'sound' | 'unknown';

/** Holds the usual level while the machine runs, and the spread above and below that level on an ordinary day. */
interface LevelAndSpread {
  level: number;
  above: number;
  below: number;
  /**
   * This is the noise: the typical difference between one period and the next. A load that comes and goes does not
   * raise it. The field is stored under this name.
   */
  scatter: number;
}

export interface Baseline extends LevelAndSpread {
  /**
   * The baseline is learned from these days. The value becomes null once there are enough and the baseline has settled.
   */
  days: LevelAndSpread[] | null;
}

/** A level between these bounds is normal. Only a temperature has a lower bound. */
export interface Band {
  lower: number | null;
  upper: number;
}

const DAYS_TO_SETTLE = 7;
/**
 * The unit is °C. No healthy machine has a vibration this high, in mm/s or in g, so a higher level is a temperature.
 */
const ROOM_TEMPERATURE = 30;
/** Below this share of its running level, a machine stands still. */
const STANDSTILL_SHARE = 0.25;

/** The band has a minimum width, because otherwise a very steady series would warn of trivial changes. */
const MIN_RISE_SHARE = 0.135;
/** A peak is measured at one instant, so it is noisier than RMS. */
const MIN_PEAK_RISE_SHARE = 0.25;
const MIN_DROP_SHARE = 0.25;
const MIN_DEGREES = 9;
const MIN_DECIBELS = 4;
/** The band reaches at least this many times the spread of an ordinary day. */
const SPREAD_FACTOR = 2;
/**
 * The band also reaches this many times the noise, because one day has too few levels to show how far noise alone can
 * move the level in a month.
 */
const NOISE_FACTOR = 2.25;

/** A temperature's baseline may drift this fast, which is enough to follow the seasons. */
const MAX_DRIFT_DEGREES_PER_DAY = 0.1;

function isTemperature(kind: SeriesKind, level: number): boolean {
  return kind === 'temperature' || (kind === 'unknown' && level > ROOM_TEMPERATURE);
}

/** The value is compared with the series' own running level, so that the test works in any unit of vibration. */
export function isStandstill(kind: SeriesKind, value: number, runningLevel: number): boolean {
  if (isTemperature(kind, runningLevel)) return value < ROOM_TEMPERATURE && runningLevel > ROOM_TEMPERATURE;
  if (kind === 'sound') return false;
  return value === 0 || (value > 0 && value < STANDSTILL_SHARE * runningLevel);
}

export function bandOf(kind: SeriesKind, { level, above, below, scatter }: LevelAndSpread): Band {
  const size = Math.abs(level);
  const rise = Math.max(SPREAD_FACTOR * above, NOISE_FACTOR * scatter);
  if (kind === 'sound') return { lower: null, upper: level + Math.max(MIN_DECIBELS, rise) };
  if (!isTemperature(kind, level)) {
    const share = kind === 'peak' ? MIN_PEAK_RISE_SHARE : MIN_RISE_SHARE;
    return { lower: null, upper: level + Math.max(share * size, rise) };
  }
  // A machine that cools far under a light load also heats far under a heavy one. The cap keeps the cooling after a
  // stop from counting in full.
  const swing = Math.min(SPREAD_FACTOR * below, MIN_DROP_SHARE * size);
  return {
    lower: level - Math.max(MIN_DEGREES, MIN_DROP_SHARE * size, below),
    upper: level + Math.max(MIN_DEGREES, MIN_RISE_SHARE * size, rise, swing),
  };
}

export function summarizeLevels(levels: readonly number[], scatter: number): LevelAndSpread {
  const level = median(levels);
  return { level, above: quantile(levels, 0.95) - level, below: level - quantile(levels, 0.05), scatter };
}

/**
 * A settled baseline follows only the seasons. If it followed a spell of light load, the return to normal would raise a
 * warning.
 */
function driftLevel(kind: SeriesKind, level: number, towards: number): number {
  if (!isTemperature(kind, level)) return level;
  return Math.min(level + MAX_DRIFT_DEGREES_PER_DAY, Math.max(level - MAX_DRIFT_DEGREES_PER_DAY, towards));
}

/** Returns the baseline after one more day of healthy running. */
export function addDayToBaseline(kind: SeriesKind, baseline: Baseline | null, day: LevelAndSpread): Baseline {
  if (baseline?.days === null) return { ...baseline, level: driftLevel(kind, baseline.level, day.level) };
  const days = [...(baseline?.days ?? []), day];
  const upperQuartileOf = (part: keyof LevelAndSpread): number =>
    quantile(
      days.map((one) => one[part]),
      0.75,
    );
  return {
    level: median(days.map(({ level }) => level)),
    above: upperQuartileOf('above'),
    below: upperQuartileOf('below'),
    scatter: upperQuartileOf('scatter'),
    days: days.length < DAYS_TO_SETTLE ? days : null,
  };
}
