import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import type { Zone } from 'luxon';
import moment from 'moment-timezone';

/** Clocks change only on a quarter of an hour, so an offset, which is slow to look up, can be cached for this long. */
export const OFFSET_STEP_MS = 15 * MINUTE_MS;

/**
 * These abbreviations have one meaning worldwide, and so need no zone. PDT and MDT are left out because PST and MST
 * have several: a gateway that is accepted in summer must not be refused in winter.
 */
const WORLDWIDE_OFFSET_HOURS = new Map(
  Object.entries({
    ...{ WIB: 7, WITA: 8, WIT: 9, JST: 9, KST: 9, SGT: 8, ICT: 7, MYT: 8, HKT: 8, AEST: 10, AEDT: 11 },
    ...{ CET: 1, CEST: 2, EET: 2, EEST: 3, MSK: 3, EST: -5, EDT: -4 },
  }),
);

/**
 * Returns the offset that an abbreviation such as PST or IST has in this zone, in either half of the year around
 * `clock`, or NaN if the zone does not settle it. Luxon and Intl lack most abbreviations; Moment has tzdata's.
 */
export function findAbbreviationOffset(name: string, timeZone: string, clock: number): number {
  const zone = moment.tz.zone(timeZone);
  const year = new Date(clock).getUTCFullYear();
  const time = [clock, Date.UTC(year, 0), Date.UTC(year, 6)].find((probe) => zone?.abbr(probe) === name);
  return zone && time !== undefined
    ? -zone.utcOffset(time) * MINUTE_MS
    : (WORLDWIDE_OFFSET_HOURS.get(name) ?? NaN) * HOUR_MS;
}

/**
 * The returned function lists the Unix times at which clocks in this zone showed a wall-clock time. It finds two,
 * the earlier first, in the hour that repeats when the clocks go back, and none in the hour that they skip.
 */
export function createClockConverter(zone: Zone): (clock: number) => number[] {
  const offsets = new Map<number, number>();
  const offsetAt = (time: number, stepMs: number): number => {
    const step = floorTo(time, stepMs);
    const offsetMs = offsets.get(step) ?? zone.offset(step) * MINUTE_MS;
    offsets.set(step, offsetMs);
    return offsetMs;
  };
  return (clock) => {
    const [before, after] = [offsetAt(clock - DAY_MS, DAY_MS), offsetAt(clock + 2 * DAY_MS, DAY_MS)];
    if (before === after) return [clock - before];
    return [before, after]
      .filter((offsetMs) => offsetAt(clock - offsetMs, OFFSET_STEP_MS) === offsetMs)
      .map((offsetMs) => clock - offsetMs);
  };
}
