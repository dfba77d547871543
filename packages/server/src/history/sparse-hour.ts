// A series' hour is stored in one of two ways. A dense hour has a row in `dense_hours`, and one in `minute_buckets` for
// each minute. A sparse hour has too few readings to pay for those rows, and is packed into a sparse bucket instead.
import { floorTo, HOUR_MS, MINUTE_MS, rollUp, type Reading, type Summary } from '@thrum/domain';
import { packSamples, unpackSamples } from './packed-samples.ts';
import { splitEvery, summarize } from './readings.ts';
import { DETAIL } from './retention.ts';

/** At a faster pace a minute is worth its own row, and to write the whole hour again each minute would cost too much. */
export const MAX_SPARSE_PER_MINUTE = 4;
export const MAX_SPARSE_PER_HOUR = (MAX_SPARSE_PER_MINUTE * HOUR_MS) / MINUTE_MS;

/** A sum is rounded to this many digits, which drops only the noise that would make it ten times as large to store. */
const SUM_DIGITS = 15;
const FIGURES_PER_MINUTE = 4;
const NOTHING = new Uint8Array();

export interface Hour extends Omit<Summary, 'until'> {
  /** This is the `DETAIL` that retention has left of the hour. */
  detail: number;
  /** This is when the hour last gained a reading. */
  written: number;
}

export interface SparseHour extends Hour {
  /** The bytes hold the raw readings, the minutes' summaries or nothing, as `detail` says. */
  packed: Uint8Array;
}

export interface Minute extends Summary {
  /** This is null once retention has dropped the readings. */
  readings: Reading[] | null;
}

/** The pace is judged by the minutes that have readings, so a fast series is dense from its first minute on. */
export function isSparse(inTimeOrder: readonly Reading[]): boolean {
  let minutes = 0;
  let end = -Infinity;
  for (const { time } of inTimeOrder) {
    if (time < end) continue;
    minutes++;
    end = floorTo(time, MINUTE_MS) + MINUTE_MS;
  }
  return inTimeOrder.length <= minutes * MAX_SPARSE_PER_MINUTE;
}

/**
 * Minutes are packed like readings, with four places for each: minimum, maximum, sum and count. The figures that follow
 * from the earlier ones are left out, so a lone reading takes one place and a pair takes two.
 */
function packMinutes(minutes: readonly Summary[], hour: number): Uint8Array {
  const figures = minutes.flatMap(({ time, count, min, max, sum }) => {
    const first = ((time - hour) / MINUTE_MS) * FIGURES_PER_MINUTE;
    const all = [min, max, Number(sum.toPrecision(SUM_DIGITS)), count];
    return (count <= 2 ? all.slice(0, count) : all).map((value, place) => ({ time: first + place, value }));
  });
  return packSamples(figures, 0);
}

/**
 * A minute's few values often take less room than its four figures, whose sum may need a double. So minutes can also be
 * packed as their values, without the readings' times. Each value's place is -1 less its minute, which tells the two
 * forms apart and always packs into one byte. This form is therefore never larger than the raw readings.
 */
function packValuesByMinute(readings: readonly Reading[], hour: number): Uint8Array {
  const placeOf = (time: number): number => -1 - Math.floor((time - hour) / MINUTE_MS);
  return packSamples(
    readings.map(({ time, value }) => ({ time: placeOf(time), value })),
    0,
  );
}

function unpackMinutes({ time: hour, packed }: SparseHour): Minute[] {
  const places = unpackSamples(packed, 0);
  if (places.some(({ time }) => time < 0))
    return Array.from(splitEvery(1, places), ([place, values]) => ({
      ...summarize(hour + (-1 - place) * MINUTE_MS, values),
      readings: null,
    }));
  return Array.from(splitEvery(FIGURES_PER_MINUTE, places), ([first, figures]) => {
    const values = figures.map(({ value }) => value);
    const [min = NaN, max = min, sum = values.length === 1 ? min : min + max, count = values.length] = values;
    return { time: hour + (first / FIGURES_PER_MINUTE) * MINUTE_MS, count, min, max, sum, readings: null };
  });
}

function withPacked({ time, count, min, max, sum, detail, written }: Hour, packed: Uint8Array): SparseHour {
  return { time, count, min, max, sum, detail, written, packed };
}

/** The readings must be in time order. */
export function packRawHour(hour: Hour, readings: readonly Reading[]): SparseHour {
  return withPacked(hour, packSamples(readings, hour.time));
}

/** Packs an hour that has lost its readings. Summaries of the same minute are merged. */
export function packThinnedHour(hour: Hour, minutes: readonly Summary[]): SparseHour {
  const hasMinutes = hour.detail === DETAIL.minute;
  return withPacked(hour, hasMinutes ? packMinutes(rollUp(minutes, MINUTE_MS), hour.time) : NOTHING);
}

/** Returns a raw hour with only its minutes left, in whichever form is smaller. */
export function thinToMinutes(raw: SparseHour): SparseHour {
  const figures = packMinutes(minutesOf(raw), raw.time);
  const values = packValuesByMinute(readingsOf(raw), raw.time);
  return withPacked({ ...raw, detail: DETAIL.minute }, values.length < figures.length ? values : figures);
}

/** The readings are in time order. A thinned hour has none. */
export function readingsOf(hour: SparseHour): Reading[] {
  return hour.detail === DETAIL.raw ? unpackSamples(hour.packed, hour.time) : [];
}

/** The minutes are in time order. */
export function minutesOf(hour: SparseHour): Minute[] {
  if (hour.detail === DETAIL.minute) return unpackMinutes(hour);
  const minutes: Minute[] = [];
  for (const [time, readings] of splitEvery(MINUTE_MS, readingsOf(hour))) {
    const { count, min, max, sum } = summarize(time, readings);
    minutes.push({ time, count, min, max, sum, readings });
  }
  return minutes;
}
