// The early-warning rule. A reading only adds to a sum; judging and learning happen once a period.
import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '../reading-time.ts';
import { bandOf, type Baseline, isStandstill, type SeriesKind, usualOf, withDay } from './baseline.ts';
import { median, quantile, scatterOf } from './statistics.ts';
import { extendTrail, type Trail } from './trail.ts';

export type Direction = 'up' | 'down';

export interface EarlyWarning {
  direction: Direction;
  raised: number;
}

/** What the ended periods have shown. */
export interface Findings {
  /** The time of the first reading. */
  since: number;
  /** When the machine was first started, if the sensor was fitted while it stood. */
  started: number | null;
  /** Null while it is learning. */
  baseline: Baseline | null;
  /** Until then, the running level that stops are told by. It fades, so that a rough start does not hide what follows. */
  guess: number;
  warning: EarlyWarning | null;
  /** The means of the last periods in which it ran. */
  recent: number[];
  /** For how long the level has been under the band, and back near the baseline. */
  lowMs: number;
  calmMs: number;
  /** The healthy hourly levels that are not yet part of the baseline, and when they began. */
  day: number[];
  dayStart: number;
  /** The mean of those hours' scatter. */
  dayScatter: number;
  trail: Trail;
}

/** All that is remembered of one series: plain data of bounded size. */
export interface Watch {
  /** Of the newest reading. */
  time: number;
  /** Since the reading before it. */
  gapMs: number;
  running: boolean;
  /** Of the open period's readings in which the machine ran. */
  sum: number;
  count: number;
  findings: Findings;
}

export interface WatchedReading {
  time: number;
  value: number;
  /** What is known from elsewhere, such as the same sensor's vibration. If nothing is, the value decides. */
  running?: boolean | undefined;
  /** The same sensor's RMS's `started`. What was learned before that is of a standing machine. */
  started?: number | null | undefined;
}

export const WATCH_PERIOD_MS = 10 * MINUTE_MS;
export const LEARNING_MS = DAY_MS;

/** The level is their median, so it takes four to move it: no knock or start-up does. */
const RECENT_PERIODS = 7;
const MIN_HOURS_A_DAY = 6;
const GUESS_KEPT_A_PERIOD = 0.9;
/** Warming up or a light load explains a cool machine for up to a shift. */
const LOW_TO_WARN_MS = 8 * HOUR_MS;
/** Longer than the quiet half of a day's load cycle. */
const CALM_TO_CLEAR_MS = 12 * HOUR_MS;
/** How far from the baseline towards the band's edge still counts as calm. */
const CALM_SHARE = 0.7;
/** A leap this large from a baseline this young is a first start: the sensor was fitted to a standing machine. */
const FIRST_START = { factor: 10, days: 3 };

function noFindings(since: number): Findings {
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

/** The present level while running, or null if the machine has not yet run. */
export function levelOf({ recent }: Findings): number | null {
  return recent.length === 0 ? null : median(recent);
}

/** `spanMs` is how long the level is known to have held. */
function judged(kind: SeriesKind, findings: Findings, level: number, now: number, spanMs: number): Findings {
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

/** Once an hour the level joins the trail and, unless it is suspect, the day that is being learned. */
function noted(findings: Findings, level: number, time: number): Findings {
  const { trail, day, dayScatter, recent, warning, lowMs } = findings;
  if (trail.hours.at(-1) === Math.floor(time / HOUR_MS)) return findings;
  const short = Number(level.toPrecision(5));
  const trailed = { ...findings, trail: extendTrail(trail, time, short) };
  if (warning || lowMs > 0) return trailed;
  return {
    ...trailed,
    day: [...day, short],
    dayScatter: (dayScatter * day.length + scatterOf(recent)) / (day.length + 1),
  };
}

function learned(kind: SeriesKind, findings: Findings, now: number): Findings {
  const { baseline, day, dayStart, dayScatter } = findings;
  if (now - dayStart < LEARNING_MS || day.length < MIN_HOURS_A_DAY) return findings;
  // Until there is a baseline, only hindsight tells the long stops from the running.
  const top = quantile(day, 0.95);
  const running = baseline ? day : day.filter((level) => !isStandstill(kind, level, top));
  if (running.length < MIN_HOURS_A_DAY) return { ...findings, day: day.slice(-7 * 24) };
  return {
    ...findings,
    baseline: withDay(kind, baseline, usualOf(running, dayScatter)),
    day: [],
    dayStart: now,
  };
}

function isLeap({ baseline, warning }: Findings, mean: number): boolean {
  if (warning || !baseline?.days || baseline.level <= 0) return false;
  return baseline.days.length < FIRST_START.days && mean > FIRST_START.factor * baseline.level;
}

function isFirstStart(kind: SeriesKind, findings: Findings): boolean {
  if (kind === 'temperature') return false;
  return findings.recent.filter((mean) => isLeap(findings, mean)).length > RECENT_PERIODS / 2;
}

function afterPeriod(kind: SeriesKind, { time, sum, count, findings }: Watch, now: number): Findings {
  const faded = GUESS_KEPT_A_PERIOD * findings.guess;
  // A stop is neither a fault nor a recovery.
  if (count === 0) return learned(kind, findings.baseline ? findings : { ...findings, guess: faded }, now);
  const recent = [...findings.recent.slice(1 - RECENT_PERIODS), sum / count];
  const guess = findings.baseline ? 0 : Math.max(faded, Math.min(sum / count, quantile(recent, 0.75)));
  const running = { ...findings, recent, guess };
  if (isFirstStart(kind, running)) return { ...noFindings(now), started: now };
  const level = median(recent);
  // Silence proves nothing, so a gap counts for an hour at most.
  const spanMs = Math.min(HOUR_MS, floorTo(now, WATCH_PERIOD_MS) - floorTo(time, WATCH_PERIOD_MS));
  return learned(kind, noted(judged(kind, running, level, now, spanMs), level, time), now);
}

/**
 * What a sensor's RMS says about its machine at this time, if anything. Before it has a baseline it cannot tell
 * every stop, so it vouches for nothing.
 */
export function runningBy(rms: Watch | null, time: number): boolean | undefined {
  if (!rms) return undefined;
  // A stop holds until a slow sensor's next reading is overdue. That it ran hours ago vouches for nothing.
  const holdsMs = rms.running ? HOUR_MS : Math.min(DAY_MS, Math.max(HOUR_MS, 1.5 * rms.gapMs));
  if (Math.abs(time - rms.time) > holdsMs) return undefined;
  // What may be a first start is not judged against the standing machine.
  if (isLeap(rms.findings, rms.sum / rms.count)) return false;
  return rms.running && !rms.findings.baseline ? undefined : rms.running;
}

/**
 * The watch after one more reading; null starts a new one. A reading no newer than the last changes nothing.
 * `findings` stays the same object until a period ends.
 */
export function nextWatch(kind: SeriesKind, watch: Watch | null, reading: WatchedReading): Watch {
  const { time, value, started } = reading;
  if (watch && time <= watch.time) return watch;
  if (watch && started && started > watch.findings.since && started <= time)
    return nextWatch(kind, null, reading);
  const open =
    watch && floorTo(time, WATCH_PERIOD_MS) <= watch.time
      ? watch
      : { sum: 0, count: 0, findings: watch ? afterPeriod(kind, watch, time) : noFindings(time) };
  const { sum, count, findings } = open;
  const running = reading.running ?? !isStandstill(kind, value, findings.baseline?.level ?? findings.guess);
  const gapMs = time - (watch?.time ?? time);
  return {
    time,
    gapMs,
    running,
    sum: running ? sum + value : sum,
    count: running ? count + 1 : count,
    findings,
  };
}

/** The watch after its clock has stepped back to `now`. It keeps what it has learned, and no time that is yet to come. */
export function rewindWatch(watch: Watch, now: number): Watch {
  const { since, started, dayStart, warning, trail } = watch.findings;
  const pastHours = trail.hours.filter((hour) => hour * HOUR_MS <= now);
  const findings = {
    ...watch.findings,
    since: Math.min(since, now),
    started: started && Math.min(started, now),
    dayStart: Math.min(dayStart, now),
    warning: warning && { ...warning, raised: Math.min(warning.raised, now) },
    trail: { hours: pastHours, levels: trail.levels.slice(0, pastHours.length) },
  };
  return { ...watch, time: now - 1, findings };
}
