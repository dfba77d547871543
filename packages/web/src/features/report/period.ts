import { DAY_MS, floorTo, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import type { ReportPeriod } from '@thrum/protocol';

export const LENGTHS_MS = { shift8: 8 * HOUR_MS, shift12: 12 * HOUR_MS, day: DAY_MS, week: 7 * DAY_MS };
export type Length = keyof typeof LENGTHS_MS;

const LONGEST_MS = 31 * DAY_MS;
const YEAR_2100_MS = Date.UTC(2100, 0);

/** Without a valid period in the URL, the period is the shift that ends with this minute. */
export function periodIn(query: URLSearchParams, now: number): ReportPeriod {
  const [from, to] = [Number(query.get('from') ?? NaN), Number(query.get('to') ?? NaN)];
  if (
    [from, to].every(Number.isInteger) &&
    from >= 0 &&
    from < to &&
    to - from <= LONGEST_MS &&
    to < YEAR_2100_MS
  )
    return { from, to };
  const end = floorTo(now, MINUTE_MS) + MINUTE_MS;
  return { from: end - LENGTHS_MS.shift8, to: end };
}
