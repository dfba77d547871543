// When a second sender uses a sensor's code with different values, the server splits off a second sensor. These rules
// later review whether there really are two sensors.
import { learnedInterval } from './interval.ts';
import { isBeyondLimit, type LimitRule } from './limit-alarm.ts';
import { METRIC_PARAMETERS, type Parameter } from './parameters.ts';
import type { Reading } from './trend.ts';

/**
 * One sensor's readings are about an interval apart. Two readings that are closer than this share of the interval
 * cannot both be from it.
 */
export const MIN_GAP_SHARE = 0.6;

/** A change of up to this much between two readings is ordinary. */
const ORDINARY_CHANGE: Partial<Record<Parameter, number>> = {
  [METRIC_PARAMETERS.temperature]: 10,
  [METRIC_PARAMETERS.sound]: 6,
};
const ORDINARY_CHANGE_SHARE = 0.5;
const MIN_ORDINARY_CHANGE = 1;

/** The timestamps that two gateways give the same reading may differ by this much. */
export const COPY_TOLERANCE_MS = 3000;
const MIN_READINGS = 3;
const MIN_WAIT_MS = 5000;
/**
 * This is less than the three intervals after which a sensor is stale, so that a sensor that has moved is never
 * reported silent.
 */
const WAIT_INTERVALS = 2.5;

export function isFarApart(parameter: Parameter, one: number, other: number): boolean {
  const smaller = Math.min(Math.abs(one), Math.abs(other));
  const ordinary =
    ORDINARY_CHANGE[parameter] ?? Math.max(MIN_ORDINARY_CHANGE, smaller * ORDINARY_CHANGE_SHARE);
  return Math.abs(one - other) > ordinary;
}

/** Counts how many of the two limits, warning and critical, a value is beyond. */
export function limitsPassed(value: number, rule: LimitRule | undefined): number {
  return rule
    ? Number(isBeyondLimit(value, 'warning', rule)) + Number(isBeyondLimit(value, 'critical', rule))
    : 0;
}

export function stricterRule(one: LimitRule, other: LimitRule): LimitRule {
  return {
    ...one,
    above: {
      warning: Math.min(one.above.warning, other.above.warning),
      critical: Math.min(one.above.critical, other.above.critical),
    },
    below: Math.max(one.below, other.below),
    normal: {
      from: Math.max(one.normal.from, other.normal.from),
      to: Math.min(one.normal.to, other.normal.to),
    },
  };
}

/**
 * Holds the recent readings of one parameter, oldest first. `first` is from the sensor that kept the code, and `second`
 * is from the sensor that was split off.
 */
export interface SplitReadings {
  parameter: Parameter;
  first: Reading[];
  second: Reading[];
}

/**
 * Describes the senders of both sensors since the split. A field is about the first sensor's sender unless it says
 * otherwise.
 */
interface SinceSplit {
  watchedMs: number;
  quietMs: number;
  hasReported: boolean;
  /** The sender reports by exception and is still online, so its last values still apply. */
  isReportingByException: boolean;
  /** The second sensor sent another reading some seconds after the split. */
  hasSecondContinued: boolean;
  secondQuietMs: number;
  /**
   * This is the interval of each sender on its own, or 0 if it is not known. The stored readings may mix both senders,
   * and so suggest a shorter interval.
   */
  sendersIntervalMs: number;
}

export type SplitVerdict = 'wait' | 'moved' | 'one sensor' | 'two sensors';

function gapsIn(readings: Reading[]): number[] {
  return readings.slice(1).map(({ time }, index) => time - (readings[index]?.time ?? time));
}

function intervalOf(readings: Reading[], minGaps = MIN_READINGS): number | null {
  const gaps = gapsIn(readings);
  return gaps.length < minGaps ? null : (learnedInterval(gaps) ?? Math.max(...gaps));
}

function intervalBeforeSplit({ first, second }: SplitReadings): number | null {
  return intervalOf(first.filter(({ time }) => time < (second[0]?.time ?? Infinity)));
}

function nearestTo({ time }: Reading, readings: Reading[]): Reading {
  return readings.reduce((one, other) =>
    Math.abs(other.time - time) < Math.abs(one.time - time) ? other : one,
  );
}

function disagreesNow({ parameter, first, second }: SplitReadings): boolean {
  const [latest, own] = [second.at(-1), first.at(-1)];
  if (!latest || !own) return false;
  return [own, nearestTo(latest, first)].every(({ value }) => isFarApart(parameter, value, latest.value));
}

function isMostlyCopied(pair: SplitReadings): boolean {
  const toleranceMs = Math.max(COPY_TOLERANCE_MS, (intervalBeforeSplit(pair) ?? 0) / 4);
  const copies = pair.second.filter(({ time, value }) =>
    pair.first.some((own) => own.value === value && Math.abs(own.time - time) <= toleranceMs),
  );
  return copies.length * 2 >= pair.second.length && !disagreesNow(pair);
}

/** A sensor that roams between two gateways reports through one exactly when it leaves a gap at the other. */
function isAlternating(pair: SplitReadings, { sendersIntervalMs }: SinceSplit): boolean {
  const { first, second } = pair;
  const intervalMs = intervalBeforeSplit(pair);
  if (intervalMs === null) return false;
  const minGapMs = Math.max(intervalMs, sendersIntervalMs) * MIN_GAP_SHARE;
  return (
    (first.at(-1)?.time ?? 0) > (second[0]?.time ?? 0) &&
    second.every((one) => Math.abs(nearestTo(one, first).time - one.time) >= minGapMs)
  );
}

/**
 * Checks whether the second sensor's values were far from one of the first sensor's readings both before and after it.
 */
function keepsDisagreeing({ parameter, first, second }: SplitReadings): boolean {
  const latest = second.at(-1);
  const between = first.findLast(({ time }) => time < (latest?.time ?? 0));
  const earlier = second.findLast(({ time }) => time < (between?.time ?? 0));
  return [earlier, latest].every((one) => one && between && isFarApart(parameter, one.value, between.value));
}

/**
 * Two separate sensors can alternate too. A value that is far from the first sensor's therefore counts as a spike only
 * if no more such values follow.
 */
function reviewAlternation(pairs: SplitReadings[], { secondQuietMs }: SinceSplit): SplitVerdict {
  const disagreeing = pairs.filter(disagreesNow);
  if (disagreeing.some(keepsDisagreeing)) return 'two sensors';
  const gaps = disagreeing.flatMap(({ first }) => gapsIn(first).slice(-MIN_READINGS));
  return secondQuietMs >= Math.max(0, ...gaps) * WAIT_INTERVALS ? 'one sensor' : 'wait';
}

function contradicts(pair: SplitReadings): boolean {
  const overlapping = pair.second.filter(({ time }) => time <= (pair.first.at(-1)?.time ?? 0));
  return overlapping.length >= (disagreesNow(pair) ? 1 : MIN_READINGS);
}

/** Reviews a split that was made on a single disagreeing reading, using the readings that have been stored since. */
export function reviewSplit(all: SplitReadings[], since: SinceSplit): SplitVerdict {
  const pairs = all.filter(({ first, second }) => first.length > 0 && second.length > 0);
  const hasWaited = since.watchedMs >= MIN_WAIT_MS;
  // Two gateways may each deliver different parameters of one sensor.
  if (pairs.length === 0) return hasWaited ? 'one sensor' : 'wait';
  if (pairs.every(isMostlyCopied))
    return since.hasReported || since.isReportingByException || hasWaited ? 'one sensor' : 'wait';

  if (since.hasReported) {
    if (pairs.every((pair) => isAlternating(pair, since))) return reviewAlternation(pairs, since);
    if (pairs.some((pair) => disagreesNow(pair) || pair.second.length >= MIN_READINGS)) return 'two sensors';
  }
  if (!hasWaited) return 'wait';
  if (since.isReportingByException) return 'two sensors';
  if (since.hasReported) return 'wait';
  // Times can also overlap after a move, if the new gateway's clock is behind. In that case the second sensor keeps
  // reporting alone.
  if (!since.hasSecondContinued && pairs.some(contradicts)) return 'two sensors';

  // Until one of the sensors has shown its interval, the first may just be slow.
  const intervals = pairs.map((pair) => intervalOf(pair.first, 1) ?? intervalOf(pair.second, 2) ?? Infinity);
  return since.quietMs < Math.max(...intervals) * WAIT_INTERVALS ? 'wait' : 'moved';
}
