import { groupBy, type Summary } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import type { BucketKey } from './bucket-keys.ts';
import { within, type Range } from './readings.ts';
import { readHomeBuckets } from './sparse-store.ts';

/** `time` is the series' first hour in the range. The extremes may include some hours that follow the range. */
type Total = Pick<Summary, 'time' | 'min' | 'max'>;

/** Sums up the folded history of some series, over a range that starts on the hour. A series with none is left out. */
export async function readTotals(queries: Queries, ids: number[], range: Range): Promise<Map<number, Total>> {
  // The range may start in the middle of a sparse bucket, which only its hours can show.
  const homes = await readHomeBuckets(
    queries,
    ids.map((id): BucketKey => [id, range.from]),
  );
  const parts: (Total & { series_id: number })[] = [...homes].flatMap(([series_id, buckets]) =>
    within(
      buckets.flatMap(({ hours }) => hours),
      range,
    ).map((hour) => ({ ...hour, series_id })),
  );
  for (const table of ['sparse_buckets', 'dense_hours'] as const) {
    const totals = await queries
      .selectFrom(table)
      .select(({ fn }) => [
        'series_id',
        fn.min('time').as('time'),
        fn.min('min').as('min'),
        fn.max('max').as('max'),
      ])
      .where('series_id', 'in', [0, ...ids])
      .where('time', '>=', range.from)
      .where('time', '<=', range.to)
      .groupBy('series_id')
      .execute();
    parts.push(...totals);
  }
  const totalOf = (own: Total[]): Total => ({
    time: Math.min(...own.map(({ time }) => time)),
    min: Math.min(...own.map(({ min }) => min)),
    max: Math.max(...own.map(({ max }) => max)),
  });
  return new Map(
    Array.from(
      groupBy(parts, ({ series_id }) => series_id),
      ([id, own]) => [id, totalOf(own)],
    ),
  );
}
