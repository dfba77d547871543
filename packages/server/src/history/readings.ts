// These functions work on lists of readings, and make no query.
import { floorTo, type Reading, type Summary } from '@thrum/domain';

/** Both ends are inclusive. */
export interface Range {
  from: number;
  to: number;
}

export function byTime(a: { time: number }, b: { time: number }): number {
  return a.time - b.time;
}

export function within<Item extends { time: number }>(readings: Item[], { from, to }: Range): Item[] {
  return readings.filter(({ time }) => time >= from && time <= to);
}

/** Summarises the readings as a bucket that starts at `time`. */
export function summarize(time: number, readings: readonly Reading[]): Summary {
  const summary = { time, count: readings.length, min: Infinity, max: -Infinity, sum: 0 };
  for (const { value } of readings) {
    summary.min = Math.min(summary.min, value);
    summary.max = Math.max(summary.max, value);
    summary.sum += value;
  }
  return summary;
}

/** Groups the items by the minute or hour in which they fall. Neighbours nearly always share one, which saves a search. */
export function splitEvery<Item extends { time: number }>(
  stepMs: number,
  items: readonly Item[],
): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  let start = NaN;
  let group: Item[] = [];
  for (const item of items) {
    if (!(item.time >= start && item.time < start + stepMs)) {
      start = floorTo(item.time, stepMs);
      groups.set(start, (group = groups.get(start) ?? []));
    }
    group.push(item);
  }
  return groups;
}
