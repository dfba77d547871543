import {
  replacesStoredValue,
  floorTo,
  groupBy,
  HOUR_MS,
  MINUTE_MS,
  type Parameter,
  type Reading,
} from '@thrum/domain';
import { sql } from 'kysely';
import { chunkRows, type Queries } from '../platform/index.ts';
import type { JournalEntry } from './journal-entries.ts';
import { unpackSamples } from './packed-samples.ts';
import { DETAIL } from './retention.ts';

type IncomingReading = Reading & Pick<JournalEntry, 'seriesId' | 'isTimeAssigned' | 'isListed'>;

/** A conflict is two different values for one time. */
export interface Conflict {
  time: number;
  existing: number;
  incoming: number;
}

/** A merge describes one minute of one series: what its bucket holds, and what the journal adds to that. */
export interface BucketMerge {
  seriesId: number;
  minute: number;
  /** This is the `DETAIL` that retention has left of the minute's hour. */
  detail: number;
  /** These stored raw readings remain. */
  stored: Reading[];
  /** These stored readings lose a conflict to an added one. */
  displaced: Reading[];
  added: Reading[];
  /** These conflicts are not yet listed among the rejections. */
  conflicts: Conflict[];
}

interface StoredMinute {
  position: number;
  detail: number;
  samples: Uint8Array | null;
  /** These come from the finest summary that covers the minute, if there is one. */
  min: number | null;
  max: number | null;
}

interface Minute {
  seriesId: number;
  minute: number;
  incoming: IncomingReading[];
  bucket?: StoredMinute;
}

async function readBuckets(queries: Queries, minutes: Minute[]): Promise<void> {
  const hasMinutes = sql`whole.detail >= ${sql.lit(DETAIL.minute)}`;
  for (const part of chunkRows(minutes)) {
    const keys = part.map(
      ({ seriesId, minute }, position) =>
        sql`(${sql.lit(position)}, cast(${seriesId} as integer), cast(${minute} as bigint))`,
    );
    // The cross join makes SQLite look each key up instead of scanning the buckets.
    const { rows } = await sql<StoredMinute>`
      with wanted (position, series_id, minute) as (values ${sql.join(keys)})
      select wanted.position, whole.detail, bucket.samples,
        case when ${hasMinutes} then bucket.min else whole.min end as "min",
        case when ${hasMinutes} then bucket.max else whole.max end as "max"
      from wanted cross join hour_buckets as whole
      left join minute_buckets as bucket on bucket.series_id = wanted.series_id and bucket.time = wanted.minute
      where whole.series_id = wanted.series_id and whole.time = wanted.minute - wanted.minute % ${sql.lit(HOUR_MS)}`.execute(
      queries,
    );
    for (const row of rows) {
      const minute = part[row.position];
      if (minute) minute.bucket = row;
    }
  }
}

function mergeMinute({ seriesId, minute, incoming, bucket }: Minute, parameter: Parameter): BucketMerge {
  const stored = bucket?.samples ? unpackSamples(bucket.samples, minute) : [];
  // The keys are offsets into the minute, because small integers make a much faster map than whole times.
  const winners = new Map<number, Reading>(stored.map((reading) => [reading.time - minute, reading]));
  const conflicts: Conflict[] = [];
  for (const reading of incoming) {
    const { time, value, isTimeAssigned, isListed } = reading;
    let offset = time - minute;
    let existing = winners.get(offset);
    // After a step back, the server's clock can give a time that it has given before. The next free one is used.
    while (isTimeAssigned && existing && existing.value !== value && winners.size < MINUTE_MS)
      existing = winners.get((offset = (offset + 1) % MINUTE_MS));
    if (existing && existing.value !== value && !isListed)
      conflicts.push({ time, existing: existing.value, incoming: value });
    if (!existing || replacesStoredValue(parameter, value, existing.value))
      winners.set(offset, offset === time - minute ? reading : { time: minute + offset, value });
  }

  const wasStored = new Set(stored);
  const isWinner = (reading: Reading): boolean => winners.get(reading.time - minute) === reading;
  const detail = bucket?.detail ?? DETAIL.raw;
  // A thinned hour has no raw readings against which to detect a repeat. A value outside its summary is certainly new.
  const isNew = ({ value }: Reading): boolean =>
    detail === DETAIL.raw || value < (bucket?.min ?? Infinity) || value > (bucket?.max ?? -Infinity);
  return {
    seriesId,
    minute,
    detail,
    stored: stored.filter(isWinner),
    displaced: stored.filter((reading) => !isWinner(reading)),
    added: [...winners.values()].filter((reading) => !wasStored.has(reading) && isNew(reading)),
    conflicts,
  };
}

/**
 * Journal entries, in order of arrival, are compared with the buckets that they belong in. A reading is identified by
 * series and time, so merging it twice changes nothing. Folding and queries both call this, so they agree.
 */
export async function mergeWithBuckets(
  queries: Queries,
  entries: readonly IncomingReading[],
  parameterOf: (seriesId: number) => Parameter,
): Promise<BucketMerge[]> {
  const minutes: Minute[] = [];
  for (const [seriesId, ofSeries] of groupBy(entries, (entry) => entry.seriesId)) {
    for (const [minute, incoming] of groupBy(ofSeries, (entry) => floorTo(entry.time, MINUTE_MS)))
      minutes.push({ seriesId, minute, incoming });
  }
  await readBuckets(queries, minutes);
  return minutes
    .map((minute) => mergeMinute(minute, parameterOf(minute.seriesId)))
    .filter(({ added, conflicts }) => added.length + conflicts.length > 0);
}

export function byTime(a: Reading, b: Reading): number {
  return a.time - b.time;
}
