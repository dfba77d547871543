import { floorTo, HOUR_MS, MAX_AHEAD_MS, MINUTE_MS, planTrend, type Tier } from '@thrum/domain';
import type { Database } from '../platform/index.ts';
import { readReadings } from './read-readings.ts';
import { readTrend } from './read-trend.ts';
import type { Range } from './readings.ts';
import type { SeriesKey } from './series.ts';

const READINGS_PER_PAGE = 20_000;
const BUCKETS_PER_PAGE = 2000;
const SURVEY_POINTS = 1000;
/** A sum of many readings has rounding noise in its last digits. */
const MEAN_DIGITS = 10;

export const ROLLUP_COLUMNS = ['min', 'mean', 'max', 'count'] as const;

/** A row has one time, and a cell for each column that has a value at that time. */
export type Row = [time: number, cells: (number | undefined)[]];

class Page {
  readonly #rows = new Map<number, Row[1]>();

  put(time: number, firstColumn: number, values: number[]): void {
    const cells = this.#rows.get(time) ?? [];
    for (const [index, value] of values.entries()) cells[firstColumn + index] = value;
    this.#rows.set(time, cells);
  }

  before(end: number): Row[] {
    return [...this.#rows].filter(([time]) => time < end).sort(([a], [b]) => a - b);
  }
}

async function* rawRows(database: Database, series: SeriesKey[], { from, to }: Range): AsyncGenerator<Row[]> {
  const limit = Math.ceil(READINGS_PER_PAGE / series.length);
  while (from <= to) {
    const page = new Page();
    // A page ends where its fastest series does.
    let end = to + 1;
    for (const [column, key] of series.entries()) {
      const { readings, next = end } = await readReadings(database, { ...key, from, to: end - 1 }, limit);
      for (const { time, value } of readings) page.put(time, column, [value]);
      end = next;
    }
    yield page.before(end);
    from = end;
  }
}

/** Finds roughly where the range's data starts, so that empty years are not read page by page. */
async function firstTime(database: Database, series: SeriesKey[], { from, to }: Range): Promise<number> {
  let first = to + 1;
  for (const key of series) {
    const [point] = await readTrend(database, key, planTrend(from, to, SURVEY_POINTS));
    first = Math.min(first, point?.time ?? first);
  }
  return first;
}

async function* rollupRows(
  database: Database,
  series: SeriesKey[],
  range: Range,
  widthMs: number,
): AsyncGenerator<Row[]> {
  // No reading is stored more than a minute ahead of the clock.
  const last = Math.min(range.to, Date.now() + MAX_AHEAD_MS);
  if (range.from > last) return;
  const pageMs = BUCKETS_PER_PAGE * widthMs;
  const nextWithData = async (from: number): Promise<number> =>
    from > last ? from : floorTo(await firstTime(database, series, { from, to: last }), widthMs);
  for (let origin = await nextWithData(range.from); origin <= last;) {
    const [from, to] = [Math.max(origin, range.from), Math.min(last, origin + pageMs - 1)];
    const page = new Page();
    let isEmpty = true;
    for (const [index, key] of series.entries()) {
      for (const point of await readTrend(database, key, {
        from,
        to,
        origin,
        widthMs,
        resolutionMs: widthMs,
      })) {
        const { time, min, avg, max, count, until } = point;
        isEmpty = false;
        // An hour that has lost its minutes must not be exported as a minute.
        if (until === undefined)
          page.put(time, index * ROLLUP_COLUMNS.length, [
            min,
            Number(avg.toPrecision(MEAN_DIGITS)),
            max,
            count,
          ]);
      }
    }
    yield page.before(to + 1);
    origin = isEmpty ? await nextWithData(origin + pageMs) : origin + pageMs;
  }
}

/** Rows come oldest first, a page at a time, so that no transaction stays open while a slow client reads. */
export function exportRows(
  database: Database,
  series: SeriesKey[],
  range: Range,
  resolution: Tier,
): AsyncGenerator<Row[]> {
  return resolution === 'raw'
    ? rawRows(database, series, range)
    : rollupRows(database, series, range, resolution === 'hour' ? HOUR_MS : MINUTE_MS);
}
