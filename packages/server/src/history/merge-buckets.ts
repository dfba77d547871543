import { floorTo, groupBy, HOUR_MS, MINUTE_MS, type Reading } from '@thrum/domain';
import { sql } from 'kysely';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { DETAIL } from './detail.ts';
import type { Entry } from './journal-entries.ts';
import { unpackSamples } from './packed-samples.ts';

/** One minute of one series: what its bucket holds, and what the journal adds to that. */
export interface BucketMerge {
  seriesId: number;
  minute: number;
  stored: Reading[];
  added: Reading[];
}

async function readStored(queries: Queries, merges: BucketMerge[]): Promise<void> {
  for (const part of statementsOf(merges)) {
    const keys = part.map(
      ({ seriesId, minute }, place) =>
        sql`(${sql.lit(place)}, cast(${seriesId} as integer), cast(${minute} as bigint))`,
    );
    // The cross join makes SQLite look each key up instead of scanning the buckets.
    const { rows } = await sql<{ place: number; detail: number; samples: Uint8Array | null }>`
      with wanted (place, series_id, minute) as (values ${sql.join(keys)})
      select wanted.place, whole.detail, bucket.samples from wanted cross join hour_buckets as whole
      left join minute_buckets as bucket on bucket.series_id = wanted.series_id and bucket.time = wanted.minute
      where whole.series_id = wanted.series_id and whole.time = wanted.minute - wanted.minute % ${sql.lit(HOUR_MS)}`.execute(
      queries,
    );
    for (const { place, detail, samples } of rows) {
      const merge = part[place];
      if (!merge) continue;
      // Without its raw readings an hour cannot tell a new one from a repeat, so it takes no more.
      if (detail < DETAIL.raw) merge.added = [];
      else if (samples) merge.stored = unpackSamples(samples, merge.minute);
    }
  }
}

/**
 * Sets journal entries, in order of arrival, against the buckets they belong in. A reading is identified
 * by series and time, and the first value stands. Folding and queries both go through here, so they agree.
 */
export async function mergeWithBuckets(queries: Queries, entries: readonly Entry[]): Promise<BucketMerge[]> {
  const merges: BucketMerge[] = [];
  for (const [seriesId, ofSeries] of groupBy(entries, (entry) => entry.seriesId)) {
    for (const [minute, added] of groupBy(ofSeries, (entry) => floorTo(entry.time, MINUTE_MS))) {
      merges.push({ seriesId, minute, stored: [], added });
    }
  }
  await readStored(queries, merges);

  for (const merge of merges) {
    const known = new Set(merge.stored.map(({ time }) => time - merge.minute));
    merge.added = merge.added.filter(
      ({ time }) => !known.has(time - merge.minute) && known.add(time - merge.minute),
    );
  }
  return merges.filter((merge) => merge.added.length > 0);
}

export function byTime(a: Reading, b: Reading): number {
  return a.time - b.time;
}
