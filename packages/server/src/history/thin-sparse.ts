import { groupBy } from '@thrum/domain';
import type { Queries } from '../platform/index.ts';
import type { BucketKey } from './bucket-keys.ts';
import { DETAIL } from './retention.ts';
import {
  rewriteBuckets,
  unpackBucket,
  type HourEdits,
  type SparseBucket,
  type SparseChanges,
} from './sparse-bucket.ts';
import { minutesOf, packThinnedHour, type SparseHour } from './sparse-hour.ts';
import { readHomeBuckets } from './sparse-store.ts';

const BUCKETS_PER_STEP = 20;

/** An hour of this detail is due if it starts by `lastDue`, and was last written by `settled` or after `misdated`. */
export type DueHours = Record<'detail' | 'lastDue' | 'settled' | 'misdated', number>;

interface DueBucket {
  seriesId: number;
  bucket: SparseBucket;
  due: SparseHour[];
}

function thinned(hour: SparseHour): SparseHour | null {
  if (hour.detail === DETAIL.hour) return null;
  return packThinnedHour({ ...hour, detail: hour.detail - 1 }, minutesOf(hour));
}

/** A bucket's `written` is that of its earliest written hour, which may not be due yet. Such a bucket is passed over. */
async function findDue(
  queries: Queries,
  { detail, lastDue, settled, misdated }: DueHours,
): Promise<DueBucket[]> {
  const isDue = ({ time, written }: SparseHour): boolean =>
    time <= lastDue && (written <= settled || written > misdated);
  for (let offset = 0; ; offset += BUCKETS_PER_STEP) {
    const rows = await queries
      .selectFrom('sparse_buckets')
      .selectAll()
      .where('detail', '=', detail)
      .where('time', '<=', lastDue)
      .where((bucket) => bucket('written', '<=', settled).or('written', '>', misdated))
      .orderBy('time')
      .limit(BUCKETS_PER_STEP)
      .offset(offset)
      .execute();
    const found = rows.flatMap((row) => {
      const bucket = unpackBucket(row);
      const due = bucket.hours.filter(isDue);
      return due.length > 0 ? { seriesId: row.series_id, bucket, due } : [];
    });
    if (found.length > 0 || rows.length < BUCKETS_PER_STEP) return found;
  }
}

/**
 * Returns the changes that thin the due hours of a few buckets. Those hours join the bucket before, or else each would
 * end up in a row of its own, since they fall due one by one. So a step takes only one bucket of a series.
 */
export async function thinSparseBuckets(queries: Queries, dueHours: DueHours): Promise<SparseChanges> {
  const bySeries = groupBy(await findDue(queries, dueHours), ({ seriesId }) => seriesId);
  const oldest = [...bySeries.values()].flatMap((own) => own.slice(0, 1));
  const earlier = await readHomeBuckets(
    queries,
    oldest.map(({ seriesId, bucket }): BucketKey => [seriesId, bucket.time - 1]),
  );
  const changes: SparseChanges = { saved: [], deleted: [] };
  for (const { seriesId, bucket, due } of oldest) {
    const before = (earlier.get(seriesId) ?? []).filter(({ time }) => time < bucket.time);
    const edits: HourEdits = new Map(due.map((hour) => [hour.time, thinned(hour)]));
    rewriteBuckets(changes, seriesId, [...before, bucket], edits);
  }
  return changes;
}
