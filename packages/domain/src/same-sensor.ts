// The rules by which two runs of readings under one code are known for one sensor or for two.
import { learnedInterval } from './interval.ts';
import { isBeyondLimit, type LimitRule } from './limit-alarm.ts';
import { METRIC_PARAMETERS, type Parameter } from './parameters.ts';
import type { Reading } from './trend.ts';

/** One sensor's readings are about an interval apart, so two that are closer than this share of it are not both its own. */
export const CROWDED_SHARE = 0.6;

/** A change of up to this much between two readings is ordinary. */
const ORDINARY_CHANGE: Partial<Record<Parameter, number>> = {
  [METRIC_PARAMETERS.temperature]: 10,
  [METRIC_PARAMETERS.sound]: 6,
};
const ORDINARY_CHANGE_SHARE = 0.5;
const LEAST_ORDINARY_CHANGE = 1;

/** How far apart two gateways may date one reading. */
export const COPY_TOLERANCE_MS = 3000;
const READINGS_TO_KNOW = 3;
const LEAST_WAIT_MS = 5000;
/** Less than the three intervals after which a sensor is stale, so that one that has moved is never missed. */
const WAIT_INTERVALS = 2.5;

export function isFarApart(parameter: Parameter, one: number, other: number): boolean {
  const smaller = Math.min(Math.abs(one), Math.abs(other));
  const ordinary =
    ORDINARY_CHANGE[parameter] ?? Math.max(LEAST_ORDINARY_CHANGE, smaller * ORDINARY_CHANGE_SHARE);
  return Math.abs(one - other) > ordinary;
}

/** How many of its two limits a value is beyond. */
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

/** The recent readings of one parameter, oldest first: of the sensor that has the code, and of the one split from it. */
export interface Pair {
  parameter: Parameter;
  first: Reading[];
  second: Reading[];
}

/** What is known of the first sensor's own sender since the split. */
export interface SinceSplit {
  watchedMs: number;
  quietMs: number;
  hasReported: boolean;
  /** It reports only changes, and still vouches for its last values. */
  isVouching: boolean;
  /** The second sensor was heard again some seconds after the split. */
  hasSecondGoneOn: boolean;
  secondQuietMs: number;
  /** The interval by the senders' own rows, or 0. Stored readings may be of both senders, and so seem more frequent. */
  sendersIntervalMs: number;
}

export type SplitVerdict = 'wait' | 'moved' | 'heard by both' | 'two sensors';

function gapsIn(readings: Reading[]): number[] {
  return readings.slice(1).map(({ time }, at) => time - (readings[at]?.time ?? time));
}

function intervalOf(readings: Reading[], leastGaps = READINGS_TO_KNOW): number | null {
  const gaps = gapsIn(readings);
  return gaps.length < leastGaps ? null : (learnedInterval(gaps) ?? Math.max(...gaps));
}

function intervalBefore({ first, second }: Pair): number | null {
  return intervalOf(first.filter(({ time }) => time < (second[0]?.time ?? Infinity)));
}

function nearestTo({ time }: Reading, readings: Reading[]): Reading {
  return readings.reduce((one, other) =>
    Math.abs(other.time - time) < Math.abs(one.time - time) ? other : one,
  );
}

function disagreesNow({ parameter, first, second }: Pair): boolean {
  const [latest, own] = [second.at(-1), first.at(-1)];
  if (!latest || !own) return false;
  return [own, nearestTo(latest, first)].every(({ value }) => isFarApart(parameter, value, latest.value));
}

function isMostlyCopied(pair: Pair): boolean {
  const toleranceMs = Math.max(COPY_TOLERANCE_MS, (intervalBefore(pair) ?? 0) / 4);
  const copies = pair.second.filter(({ time, value }) =>
    pair.first.some((own) => own.value === value && Math.abs(own.time - time) <= toleranceMs),
  );
  return copies.length * 2 >= pair.second.length && !disagreesNow(pair);
}

/** A sensor that roams fills, through one gateway, exactly the gaps that it leaves at the other. */
function takesTurns(pair: Pair, { sendersIntervalMs }: SinceSplit): boolean {
  const { first, second } = pair;
  const intervalMs = intervalBefore(pair);
  if (intervalMs === null) return false;
  const crowdedMs = Math.max(intervalMs, sendersIntervalMs) * CROWDED_SHARE;
  return (
    (first.at(-1)?.time ?? 0) > (second[0]?.time ?? 0) &&
    second.every((one) => Math.abs(nearestTo(one, first).time - one.time) >= crowdedMs)
  );
}

/** The second was far from the first both before and after one of the first's readings. */
function keepsDisagreeing({ parameter, first, second }: Pair): boolean {
  const latest = second.at(-1);
  const between = first.findLast(({ time }) => time < (latest?.time ?? 0));
  const earlier = second.findLast(({ time }) => time < (between?.time ?? 0));
  return [earlier, latest].every((one) => one && between && isFarApart(parameter, one.value, between.value));
}

/** Two sensors may take turns as well. So a value that is far from the first's is a spike only if it stays alone. */
function reviewTurns(pairs: Pair[], { secondQuietMs }: SinceSplit): SplitVerdict {
  const disagreeing = pairs.filter(disagreesNow);
  if (disagreeing.some(keepsDisagreeing)) return 'two sensors';
  const gaps = disagreeing.flatMap(({ first }) => gapsIn(first).slice(-READINGS_TO_KNOW));
  return secondQuietMs >= Math.max(0, ...gaps) * WAIT_INTERVALS ? 'heard by both' : 'wait';
}

function contradicts(pair: Pair): boolean {
  const overlapping = pair.second.filter(({ time }) => time <= (pair.first.at(-1)?.time ?? 0));
  return overlapping.length >= (disagreesNow(pair) ? 1 : READINGS_TO_KNOW);
}

/** Decides a split that was made on one disagreeing reading, by what has been stored since. */
export function reviewSplit(all: Pair[], since: SinceSplit): SplitVerdict {
  const pairs = all.filter(({ first, second }) => first.length > 0 && second.length > 0);
  const hasWaited = since.watchedMs >= LEAST_WAIT_MS;
  // Two gateways may each bring other parameters of one sensor.
  if (pairs.length === 0) return hasWaited ? 'heard by both' : 'wait';
  if (pairs.every(isMostlyCopied))
    return since.hasReported || since.isVouching || hasWaited ? 'heard by both' : 'wait';

  if (since.hasReported) {
    if (pairs.every((pair) => takesTurns(pair, since))) return reviewTurns(pairs, since);
    if (pairs.some((pair) => disagreesNow(pair) || pair.second.length >= READINGS_TO_KNOW))
      return 'two sensors';
  }
  if (!hasWaited) return 'wait';
  if (since.isVouching) return 'two sensors';
  if (since.hasReported) return 'wait';
  // After a move the times may overlap too, if the new gateway's clock is behind. Its readings then go on alone.
  if (!since.hasSecondGoneOn && pairs.some(contradicts)) return 'two sensors';

  // Until either has shown how often it reports, the first may only be slow.
  const intervals = pairs.map((pair) => intervalOf(pair.first, 1) ?? intervalOf(pair.second, 2) ?? Infinity);
  return since.quietMs < Math.max(...intervals) * WAIT_INTERVALS ? 'wait' : 'moved';
}
