// The detector decides only when a period ends. Until then a reading just adds to a sum, and it costs far more to fetch
// the detector's state from memory than to add to it. So a sensor's readings are deferred, and learned in one go.
import { DETECTOR_PERIOD_MS } from '@thrum/domain';
import type { Sensor, Series, SeriesReading } from '../plant/index.ts';

const MAX_READINGS = 36;
/** The list starts with how many readings it holds. Each reading is then its series' id, its time and its value. */
const NUMBERS_PER_READING = 3;

export const periodOf = (time: number): number => Math.floor(time / DETECTOR_PERIOD_MS);

/** Returns false if the reading must be evaluated now, after those of its sensor that were deferred. */
export function tryToDefer({ series, time, value, isLatest, replaces, stepMs }: SeriesReading): boolean {
  if (periodOf(time) !== series.quietPeriod || !isLatest || replaces || stepMs) return false;
  const { sensor } = series;
  if (sensor.deferredReadings.length === 0)
    sensor.deferredReadings = new Array<number>(1 + MAX_READINGS * NUMBERS_PER_READING).fill(0);
  const numbers = sensor.deferredReadings;
  const count = numbers[0] ?? 0;
  if (count === MAX_READINGS) return false;
  const at = 1 + count * NUMBERS_PER_READING;
  numbers[0] = count + 1;
  numbers[at] = series.id;
  numbers[at + 1] = time;
  numbers[at + 2] = value;
  return true;
}

/** Passes the sensor's deferred readings to `learn` in their order of arrival, and forgets them. */
export function takeDeferred(
  { deferredReadings: numbers, series }: Sensor,
  learn: (series: Series, time: number, value: number) => void,
): void {
  const count = numbers[0];
  if (!count) return;
  numbers[0] = 0;
  const all = [...series.values()];
  for (let at = 1; at < 1 + count * NUMBERS_PER_READING; at += NUMBERS_PER_READING)
    for (const one of all) if (one.id === numbers[at]) learn(one, numbers[at + 1] ?? 0, numbers[at + 2] ?? 0);
}
