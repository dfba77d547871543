// This is the early-warning rule. A reading only adds to a sum, and the rule evaluates and learns once in each
// ten-minute period. The state is stored as JSON, so its fields must keep their names.
import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '../reading-time.ts';
import {
  bandOf,
  type Baseline,
  isStandstill,
  type SeriesKind,
  summarizeLevels,
  addDayToBaseline,
} from './baseline.ts';
import { median, quantile, measureNoise } from './statistics.ts';
import { extendTrail, type Trail } from './trail.ts';

export type Direction = 'up' | 'down';

export interface EarlyWarning {
  direction: Direction;
  raised: number;
}

/** Holds what the rule has learned from the completed periods. */
export interface Findings {
  /** The first reading had this time. */
  since: number;
  /**
   * The machine was first started at this time. The value is null unless the sensor was fitted to a stopped machine.
   */
  started: number | null;
  /** The baseline is null until the first day has been learned. */
  baseline: Baseline | null;
  /**
   * Until there is a baseline, stops are detected against this estimate of the running level. The estimate decays, so
   * that a rough start does not make normal running look like a stop.
   */
  guess: number;
  warning: EarlyWarning | null;
  /** These are the means of the last periods in which the machine ran. */
  recent: number[];
  /**
   * `lowMs` is how long the level has been under the band, and `calmMs` is how long it has been back near the baseline.
   */
  lowMs: number;
  calmMs: number;
  /** These healthy hourly levels, collected since `dayStart`, are not yet part of the baseline. */
  day: number[];
  dayStart: number;
  /** This is the mean noise of the hours in `day`. */
  dayScatter: number;
  trail: Trail;
}

/** Holds all that the rule remembers of one series, as plain data of bounded size. */
export interface DetectorState {
  /** `time`, `gapMs` and `running` describe the newest reading. */
  time: number;
  /** This much time passed between the last two readings. */
  gapMs: number;
  running: boolean;
  /** `sum` and `count` cover those readings of the current period at which the machine ran. */
  sum: number;
  count: number;
  findings: Findings;
}

export interface DetectorReading {
  time: number;
  value: number;
  /**
   * The caller may know from another series, such as the same sensor's RMS, whether the machine runs. Otherwise the
   * value decides.
   */
  running?: boolean | undefined;
  /**
   * The same sensor's RMS showed the machine's first start at this time. Anything learned before it describes a stopped
   * machine, and is discarded.
   */
  started?: number | null | undefined;
}

export const DETECTOR_PERIOD_MS = 10 * MINUTE_MS;
export const LEARNING_MS = DAY_MS;

/**
 * The level is the median of this many periods. Four of them must change to move it, so a knock or a start-up does not.
 */
const RECENT_PERIODS = 7;
const MIN_HOURS_A_DAY = 6;
const GUESS_DECAY_PER_PERIOD = 0.9;
/** Warming up or a light load can keep a machine cool for a whole shift, so a low level must last this long to warn. */
const LOW_TO_WARN_MS = 8 * HOUR_MS;
/** This is longer than the quiet half of a daily load cycle, so that such a cycle does not clear a warning. */
const CALM_TO_CLEAR_MS = 12 * HOUR_MS;
/** A level counts as calm up to this share of the distance from the baseline to the band's edge. */
const CALM_SHARE = 0.7;
/**
 * If the level jumps by `factor` within the baseline's first `days`, the sensor was fitted to a stopped machine, which
 * has now been started.
 */
const FIRST_START = { factor: 10, days: 3 };

function initialFindings(since: number): Findings {
  return {
    since,
    started: null,
    baseline: null,
    guess: 0,
    warning: null,
    recent: [],
    lowMs: 0,
    calmMs: 0,
    day: [],
    dayStart: since,
    dayScatter: 0,
    trail: { hours: [], levels: [] },
  };
}

/** Returns the present running level, or null if the machine has not run yet. */
export function runningLevelOf({ recent }: Findings): number | null {
  return recent.length === 0 ? null : median(recent);
}

/** Raises or clears the warning. `spanMs` is how long the level is known to have lasted. */
function evaluateLevel(
  kind: SeriesKind,
  findings: Findings,
  level: number,
  now: number,
  spanMs: number,
): Findings {
  const { baseline, warning } = findings;
  if (!baseline) return findings;
  const { lower, upper } = bandOf(kind, baseline);
  const lowMs = lower !== null && level < lower ? findings.lowMs + spanMs : 0;
  const direction = level > upper ? 'up' : lowMs >= LOW_TO_WARN_MS ? 'down' : null;
  if (direction && direction !== warning?.direction)
    return { ...findings, lowMs, calmMs: 0, warning: { direction, raised: now } };

  const edge = warning?.direction === 'down' && lower !== null ? lower : upper;
  const isCalm = warning !== null && (level - baseline.level) / (edge - baseline.level) < CALM_SHARE;
  const calmMs = isCalm ? findings.calmMs + spanMs : 0;
  return { ...findings, lowMs, calmMs, warning: calmMs >= CALM_TO_CLEAR_MS ? null : warning };
}

/** Once an hour, adds the level to the trail. A healthy level is also added to the day that is being learned. */
function recordHourlyLevel(findings: Findings, level: number, time: number): Findings {
  const { trail, day, dayScatter, recent, warning, lowMs } = findings;
  if (trail.hours.at(-1) === Math.floor(time / HOUR_MS)) return findings;
  const rounded = Number(level.toPrecision(5));
  const withTrail = { ...findings, trail: extendTrail(trail, time, rounded) };
  if (warning || lowMs > 0) return withTrail;
  return {
    ...withTrail,
    day: [...day, rounded],
    dayScatter: (dayScatter * day.length + measureNoise(recent)) / (day.length + 1),
  };
}

function learnDay(kind: SeriesKind, findings: Findings, now: number): Findings {
  const { baseline, day, dayStart, dayScatter } = findings;
  if (now - dayStart < LEARNING_MS || day.length < MIN_HOURS_A_DAY) return findings;
  // Without a baseline, a long stop can be told from running only afterwards, by comparing it with the day's high
  // levels.
  const top = quantile(day, 0.95);
  const running = baseline ? day : day.filter((level) => !isStandstill(kind, level, top));
  if (running.length < MIN_HOURS_A_DAY) return { ...findings, day: day.slice(-7 * 24) };
  return {
    ...findings,
    baseline: addDayToBaseline(kind, baseline, summarizeLevels(running, dayScatter)),
    day: [],
    dayStart: now,
  };
}

function isFirstStartJump({ baseline, warning }: Findings, mean: number): boolean {
  if (warning || !baseline?.days || baseline.level <= 0) return false;
  return baseline.days.length < FIRST_START.days && mean > FIRST_START.factor * baseline.level;
}

function isFirstStart(kind: SeriesKind, findings: Findings): boolean {
  if (kind === 'temperature') return false;
  return findings.recent.filter((mean) => isFirstStartJump(findings, mean)).length > RECENT_PERIODS / 2;
}

function closePeriod(kind: SeriesKind, { time, sum, count, findings }: DetectorState, now: number): Findings {
  const decayedGuess = GUESS_DECAY_PER_PERIOD * findings.guess;
  // A stop is neither a fault nor a recovery.
  if (count === 0)
    return learnDay(kind, findings.baseline ? findings : { ...findings, guess: decayedGuess }, now);
  const recent = [...findings.recent.slice(1 - RECENT_PERIODS), sum / count];
  const guess = findings.baseline ? 0 : Math.max(decayedGuess, Math.min(sum / count, quantile(recent, 0.75)));
  const running = { ...findings, recent, guess };
  if (isFirstStart(kind, running)) return { ...initialFindings(now), started: now };
  const level = median(recent);
  // A gap in the readings shows nothing about the level, so it counts as an hour at most.
  const spanMs = Math.min(HOUR_MS, floorTo(now, DETECTOR_PERIOD_MS) - floorTo(time, DETECTOR_PERIOD_MS));
  return learnDay(
    kind,
    recordHourlyLevel(evaluateLevel(kind, running, level, now, spanMs), level, time),
    now,
  );
}

/**
 * Infers from a sensor's RMS whether its machine runs at `time`, and returns undefined if that is not known. Without a
 * baseline the RMS can miss a stop, so it then never reports that the machine runs.
 */
export function inferRunning(rms: DetectorState | null, time: number): boolean | undefined {
  if (!rms) return undefined;
  // A stop is assumed to last until a slow sensor's next reading is overdue. Running is assumed to last only an hour.
  const validForMs = rms.running ? HOUR_MS : Math.min(DAY_MS, Math.max(HOUR_MS, 1.5 * rms.gapMs));
  if (Math.abs(time - rms.time) > validForMs) return undefined;
  // A possible first start counts as a stop, so that other series are not compared with a stopped machine's baseline.
  if (isFirstStartJump(rms.findings, rms.sum / rms.count)) return false;
  return rms.running && !rms.findings.baseline ? undefined : rms.running;
}

/**
 * Returns the state after one more reading. A null state starts a new series, and a reading that is no newer than the
 * last changes nothing. `findings` stays the same object until a period ends.
 */
export function nextDetectorState(
  kind: SeriesKind,
  state: DetectorState | null,
  reading: DetectorReading,
): DetectorState {
  const { time, value, started } = reading;
  if (state && time <= state.time) return state;
  if (state && started && started > state.findings.since && started <= time)
    return nextDetectorState(kind, null, reading);
  const period =
    state && floorTo(time, DETECTOR_PERIOD_MS) <= state.time
      ? state
      : { sum: 0, count: 0, findings: state ? closePeriod(kind, state, time) : initialFindings(time) };
  const { sum, count, findings } = period;
  const running = reading.running ?? !isStandstill(kind, value, findings.baseline?.level ?? findings.guess);
  const gapMs = time - (state?.time ?? time);
  return {
    time,
    gapMs,
    running,
    sum: running ? sum + value : sum,
    count: running ? count + 1 : count,
    findings,
  };
}

/**
 * Returns the state after the clock has stepped back to `now`. What was learned is kept, but no time stays in the
 * future.
 */
export function rewindDetector(state: DetectorState, now: number): DetectorState {
  const { since, started, dayStart, warning, trail } = state.findings;
  const pastHours = trail.hours.filter((hour) => hour * HOUR_MS <= now);
  const findings = {
    ...state.findings,
    since: Math.min(since, now),
    started: started && Math.min(started, now),
    dayStart: Math.min(dayStart, now),
    warning: warning && { ...warning, raised: Math.min(warning.raised, now) },
    trail: { hours: pastHours, levels: trail.levels.slice(0, pastHours.length) },
  };
  return { ...state, time: now - 1, findings };
}
