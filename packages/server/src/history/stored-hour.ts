// These functions read and write whole hours of a series, whether they are dense or sparse.
import { HOUR_MS, MINUTE_MS, rollUp, type Reading, type Summary } from '@thrum/domain';
import type { Queries, Tables } from '../platform/index.ts';
import { minuteRowsOf } from './bucket-changes.ts';
import type { BucketKey } from './bucket-keys.ts';
import { unpackSamples } from './packed-samples.ts';
import { byTime, summarize, type Range } from './readings.ts';
import { DETAIL } from './retention.ts';
import { minutesOver } from './series.ts';
import type { HourEdits } from './sparse-bucket.ts';
import {
  isSparse,
  MAX_SPARSE_PER_HOUR,
  minutesOf,
  packRawHour,
  packThinnedHour,
  type Hour,
  type Minute,
  type SparseHour,
} from './sparse-hour.ts';
import { editSparseHours, readHomeBuckets, sparseHourPages } from './sparse-store.ts';

export type StoredHour = (Hour | SparseHour) & { series_id: number };

const DENSE_TABLES = ['dense_hours', 'minute_buckets'] as const;

/** Reads the newest hours that start within the range, newest first. */
export async function readLastHours(
  queries: Queries,
  series_id: number,
  range: Range,
  limit: number,
): Promise<StoredHour[]> {
  const hours: StoredHour[] = [];
  for await (const page of sparseHourPages(queries, series_id, range, { order: 'desc' }))
    if (hours.push(...page.map((hour) => ({ ...hour, series_id }))) >= limit) break;
  const dense = await queries
    .selectFrom('dense_hours')
    .selectAll()
    .where('series_id', '=', series_id)
    .where('time', '>=', range.from)
    .where('time', '<=', range.to)
    .orderBy('time', 'desc')
    .limit(limit)
    .execute();
  return hours.concat(dense).sort(byTime).reverse().slice(0, limit);
}

/** The result has the hours that start at these times, and may have others. */
export async function readHoursAt(
  queries: Queries,
  series_id: number,
  times: number[],
): Promise<Map<number, StoredHour>> {
  const homes = await readHomeBuckets(
    queries,
    times.map((time): BucketKey => [series_id, time]),
  );
  const sparse = (homes.get(series_id) ?? []).flatMap(({ hours }) =>
    hours.map((hour) => ({ ...hour, series_id })),
  );
  const ofSeries = queries.selectFrom('dense_hours').selectAll().where('series_id', '=', series_id);
  const dense = await ofSeries.where('time', 'in', times).execute();
  return new Map([...sparse, ...dense].map((hour) => [hour.time, hour]));
}

/** The minutes are in time order. */
export async function readDenseMinutes(queries: Queries, seriesId: number, range: Range): Promise<Minute[]> {
  const rows = await minutesOver(queries, seriesId, range)
    .select(['time', 'count', 'min', 'max', 'sum', 'samples'])
    .orderBy('time')
    .execute();
  return rows.map(({ samples, ...minute }) => ({
    ...minute,
    readings: samples && unpackSamples(samples, minute.time),
  }));
}

export async function readMinutes(queries: Queries, hour: StoredHour): Promise<Minute[]> {
  if ('packed' in hour) return minutesOf(hour);
  return readDenseMinutes(queries, hour.series_id, { from: hour.time, to: hour.time + HOUR_MS - 1 });
}

/** The readings are in time order. */
export async function readRawHour(queries: Queries, hour: StoredHour | undefined): Promise<Reading[]> {
  if (hour?.detail !== DETAIL.raw) return [];
  return (await readMinutes(queries, hour)).flatMap(({ readings }) => readings ?? []);
}

/** The range must consist of whole hours. */
export async function deleteDenseHours(
  queries: Queries,
  seriesId: number,
  { from, to }: Range,
): Promise<void> {
  for (const table of DENSE_TABLES) {
    await queries
      .deleteFrom(table)
      .where('series_id', '=', seriesId)
      .where('time', '>=', from)
      .where('time', '<=', to)
      .execute();
  }
}

/** Sparse hours share their rows, so the writer gathers its changes to them until `finish`. It needs a transaction. */
export class HourWriter {
  readonly #edits = new Map<number, HourEdits>();

  constructor(readonly queries: Queries) {}

  /** The target series must have nothing in that hour. */
  async move(hour: StoredHour, seriesId: number): Promise<void> {
    if ('packed' in hour) {
      this.#edit(seriesId, hour.time, hour);
      return this.delete(hour);
    }
    for (const table of DENSE_TABLES) {
      await this.queries
        .updateTable(table)
        .set({ series_id: seriesId })
        .where('series_id', '=', hour.series_id)
        .where('time', '>=', hour.time)
        .where('time', '<', hour.time + HOUR_MS)
        .execute();
    }
  }

  async delete(hour: StoredHour): Promise<void> {
    if ('packed' in hour) this.#edit(hour.series_id, hour.time, null);
    else
      await deleteDenseHours(this.queries, hour.series_id, { from: hour.time, to: hour.time + HOUR_MS - 1 });
  }

  /** The readings, which must be in time order, replace all that the hour holds. */
  async writeRaw(old: StoredHour, readings: Reading[]): Promise<void> {
    await this.delete(old);
    if (readings.length === 0) return;
    const { series_id, time, written } = old;
    const hour = { ...summarize(time, readings), detail: DETAIL.raw, written };
    if (isSparse(readings)) this.#edit(series_id, time, packRawHour(hour, readings));
    else await this.#insertDense({ ...hour, series_id }, minuteRowsOf(series_id, readings));
  }

  /** The thinned hour and its minutes replace all that the old one holds. Summaries of the same minute are merged. */
  async writeThinned(old: StoredHour, hour: Hour, minutes: Summary[]): Promise<void> {
    await this.delete(old);
    const { series_id } = old;
    const rows = rollUp(minutes, MINUTE_MS).map((minute) => ({ ...minute, series_id, samples: null }));
    if (hour.count <= MAX_SPARSE_PER_HOUR) this.#edit(series_id, hour.time, packThinnedHour(hour, minutes));
    else await this.#insertDense({ ...hour, series_id }, rows);
  }

  async finish(): Promise<void> {
    for (const [seriesId, edits] of this.#edits) await editSparseHours(this.queries, seriesId, edits);
  }

  async #insertDense(hour: StoredHour, minutes: Tables['minute_buckets'][]): Promise<void> {
    await this.queries.insertInto('dense_hours').values(hour).execute();
    if (minutes.length > 0) await this.queries.insertInto('minute_buckets').values(minutes).execute();
  }

  #edit(seriesId: number, time: number, hour: SparseHour | null): void {
    const edits = this.#edits.get(seriesId) ?? new Map<number, SparseHour | null>();
    this.#edits.set(seriesId, edits.set(time, hour));
  }
}
