import { displaces, floorTo, groupBy, HOUR_MS, MINUTE_MS, type Parameter, type Reading } from '@thrum/domain';
import { sql } from 'kysely';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { DETAIL } from './detail.ts';
import type { JournalEntry } from './journal-entries.ts';
import { unpackSamples } from './packed-samples.ts';

export type Offered = Reading & Pick<JournalEntry, 'seriesId' | 'isTimeGiven' | 'isListed'>;

/** Two different values for one time. */
export interface Conflict {
  time: number;
  held: number;
  offered: number;
}

/** One minute of one series: what its bucket holds, and what the journal adds to that. */
export interface BucketMerge {
  seriesId: number;
  minute: number;
  /** The finest data that retention has left of its hour. */
  detail: number;
  /** The stored raw readings that still stand. */
  stored: Reading[];
  /** The stored readings that lose a conflict to one of those added. */
  displaced: Reading[];
  added: Reading[];
  /** Those that are not yet listed among the rejections. */
  conflicts: Conflict[];
}

interface StoredMinute {
  place: number;
  detail: number;
  samples: Uint8Array | null;
  /** Of the finest summary that covers the minute, if there is one. */
  min: number | null;
  max: number | null;
}

interface Minute {
  seriesId: number;
  minute: number;
  offered: Offered[];
  bucket?: StoredMinute;
}

async function readBuckets(queries: Queries, minutes: Minute[]): Promise<void> {
  const hasMinutes = sql`whole.detail >= ${sql.lit(DETAIL.minute)}`;
  for (const part of statementsOf(minutes)) {
    const keys = part.map(
      ({ seriesId, minute }, place) =>
        sql`(${sql.lit(place)}, cast(${seriesId} as integer), cast(${minute} as bigint))`,
    );
    // The cross join makes SQLite look each key up instead of scanning the buckets.
    const { rows } = await sql<StoredMinute>`
      with wanted (place, series_id, minute) as (values ${sql.join(keys)})
      select wanted.place, whole.detail, bucket.samples,
        case when ${hasMinutes} then bucket.min else whole.min end as "min",
        case when ${hasMinutes} then bucket.max else whole.max end as "max"
      from wanted cross join hour_buckets as whole
      left join minute_buckets as bucket on bucket.series_id = wanted.series_id and bucket.time = wanted.minute
      where whole.series_id = wanted.series_id and whole.time = wanted.minute - wanted.minute % ${sql.lit(HOUR_MS)}`.execute(
      queries,
    );
    for (const row of rows) {
      const minute = part[row.place];
      if (minute) minute.bucket = row;
    }
  }
}

function mergeMinute({ seriesId, minute, offered, bucket }: Minute, parameter: Parameter): BucketMerge {
  const stored = bucket?.samples ? unpackSamples(bucket.samples, minute) : [];
  // The keys are offsets into the minute, because small integers make a much faster map than whole times.
  const standing = new Map<number, Reading>(stored.map((reading) => [reading.time - minute, reading]));
  const conflicts: Conflict[] = [];
  for (const reading of offered) {
    const { time, value, isTimeGiven, isListed } = reading;
    let offset = time - minute;
    let held = standing.get(offset);
    // After a step back, the server's clock can give a time that it has given before. The next free one is used.
    while (isTimeGiven && held && held.value !== value && standing.size < MINUTE_MS)
      held = standing.get((offset = (offset + 1) % MINUTE_MS));
    if (held && held.value !== value && !isListed) conflicts.push({ time, held: held.value, offered: value });
    if (!held || displaces(parameter, value, held.value))
      standing.set(offset, offset === time - minute ? reading : { time: minute + offset, value });
  }

  const wasStored = new Set(stored);
  const stands = (reading: Reading): boolean => standing.get(reading.time - minute) === reading;
  const detail = bucket?.detail ?? DETAIL.raw;
  // A thinned hour has no raw readings by which to know a repeat. A value outside its summary is certainly new.
  const isNew = ({ value }: Reading): boolean =>
    detail === DETAIL.raw || value < (bucket?.min ?? Infinity) || value > (bucket?.max ?? -Infinity);
  return {
    seriesId,
    minute,
    detail,
    stored: stored.filter(stands),
    displaced: stored.filter((reading) => !stands(reading)),
    added: [...standing.values()].filter((reading) => !wasStored.has(reading) && isNew(reading)),
    conflicts,
  };
}

/**
 * Sets journal entries, in order of arrival, against the buckets they belong in. A reading is identified by series and
 * time, so to merge it twice changes nothing. Folding and queries both go through here, so they agree.
 */
export async function mergeWithBuckets(
  queries: Queries,
  entries: readonly Offered[],
  parameterOf: (seriesId: number) => Parameter,
): Promise<BucketMerge[]> {
  const minutes: Minute[] = [];
  for (const [seriesId, ofSeries] of groupBy(entries, (entry) => entry.seriesId)) {
    for (const [minute, offered] of groupBy(ofSeries, (entry) => floorTo(entry.time, MINUTE_MS)))
      minutes.push({ seriesId, minute, offered });
  }
  await readBuckets(queries, minutes);
  return minutes
    .map((minute) => mergeMinute(minute, parameterOf(minute.seriesId)))
    .filter(({ added, conflicts }) => added.length + conflicts.length > 0);
}

export function byTime(a: Reading, b: Reading): number {
  return a.time - b.time;
}
