// A sparse bucket is one row that holds as many of a series' sparse hours as fit, all of the same detail. The buckets of a
// series never overlap, though dense hours may lie between the hours of one.
//
// `hours` is JSON, so that the view `hour_buckets` can read it. It lists [hours after the bucket's time, min, max, sum,
// count], and only the first two for a lone reading. `samples` has three things for each hour: the change in `written`
// and a length, both as varints, and then that many packed bytes.
import { HOUR_MS } from '@thrum/domain';
import type { Tables } from '../platform/index.ts';
import { byTime } from './readings.ts';
import type { SparseHour } from './sparse-hour.ts';
import { ByteReader, ByteWriter, MAX_VARINT_BYTES } from './varints.ts';

/** This is about 130 readings. A live reading rewrites its whole bucket, and four of this size fill a page of SQLite. */
const MAX_BUCKET_BYTES = 960;
/** An hour takes about this much beside its packed bytes. */
const HOUR_BYTES = { lone: 16, several: 36 };
/** An hour's two varints and its comma take about this much. */
const FRAMING_BYTES = 7;

export type SparseRow = Tables['sparse_buckets'];
type Listed = [after: number, min: number, max?: number, sum?: number, count?: number];

export interface SparseBucket {
  time: number;
  /** The hours are in time order. */
  hours: SparseHour[];
}

/** Each hour's time maps to what the hour now holds, or to null if it is no longer in a sparse bucket. */
export type HourEdits = Map<number, SparseHour | null>;

export interface SparseChanges {
  saved: SparseRow[];
  deleted: Pick<SparseRow, 'series_id' | 'time'>[];
}

export function unpackBucket({ time, detail, hours, samples }: SparseRow): SparseBucket {
  const reader = new ByteReader(samples);
  let written = time;
  const unpackHour = ([after, min, max = min, sum = min, count = 1]: Listed): SparseHour => {
    written += reader.varint();
    const packed = reader.bytes(reader.varint());
    return { time: time + after * HOUR_MS, count, min, max, sum, detail, written, packed };
  };
  return { time, hours: (JSON.parse(hours) as Listed[]).map(unpackHour) };
}

function listingOf({ time, count, min, max, sum }: SparseHour, bucketTime: number): Listed {
  const after = (time - bucketTime) / HOUR_MS;
  return count === 1 ? [after, min] : [after, min, max, sum, count];
}

/** Returns the bytes that an hour's summary takes in its bucket, which is all that is left once its minutes are dropped. */
export function summaryBytesOf(hour: SparseHour): number {
  return JSON.stringify(listingOf(hour, hour.time)).length + FRAMING_BYTES;
}

function packBucket(series_id: number, hours: [SparseHour, ...SparseHour[]]): SparseRow {
  const [{ time, detail }] = hours;
  const writer = new ByteWriter(
    hours.reduce((sum, { packed }) => sum + packed.length + 2 * MAX_VARINT_BYTES, 0),
  );
  let lastWritten = time;
  const listed = hours.map((hour): Listed => {
    const { written, packed } = hour;
    writer.varint(written - lastWritten);
    lastWritten = written;
    writer.varint(packed.length);
    writer.bytes(packed);
    return listingOf(hour, time);
  });
  return {
    series_id,
    time,
    detail,
    written: Math.min(...hours.map(({ written }) => written)),
    min: Math.min(...hours.map(({ min }) => min)),
    max: Math.max(...hours.map(({ max }) => max)),
    hours: JSON.stringify(listed),
    samples: writer.finish(),
  };
}

const bytesOf = ({ count, packed }: SparseHour): number =>
  packed.length + (count === 1 ? HOUR_BYTES.lone : HOUR_BYTES.several);

/**
 * Hours that do not fit are cut as in a B-tree. If history grows at its end, the first part is left full. Otherwise they
 * are halved, so that buckets stay at least half full in whatever order readings come.
 */
function cutIntoRows(seriesId: number, hours: SparseHour[], growsAtEnd: boolean): SparseRow[] {
  const rows: SparseRow[] = [];
  for (let [first, ...rest] = hours; first; [first, ...rest] = rest) {
    const { detail } = first;
    const alike = rest.findIndex((hour) => hour.detail !== detail);
    const run = alike === -1 ? rest : rest.slice(0, alike);
    let bytes = bytesOf(first);
    const overflow = run.findIndex((hour) => (bytes += bytesOf(hour)) > MAX_BUCKET_BYTES);
    const taken =
      overflow === -1 ? run.length : growsAtEnd ? overflow : Math.min(overflow, Math.floor(run.length / 2));
    rows.push(packBucket(seriesId, [first, ...rest.splice(0, taken)]));
  }
  return rows;
}

/**
 * Returns whether the edits look like new readings at the end of the bucket: none is before its last hour, and the gap
 * to the first of them is no longer than the bucket's own span. Edits further away may be filling a gap backwards, and
 * to cut them off from a full bucket would then leave each hour in a row of its own.
 */
function areEditsAtEnd(bucket: SparseBucket | undefined, edits: HourEdits): boolean {
  const last = bucket?.hours.at(-1)?.time;
  if (!bucket || last === undefined) return true;
  const first = [...edits.keys()].reduce((one, other) => Math.min(one, other));
  return first >= last && first - last <= last - bucket.time + HOUR_MS;
}

/** Adds to `changes` the rows that replace some neighbouring buckets of a series, once their hours are edited. */
export function rewriteBuckets(
  changes: SparseChanges,
  series_id: number,
  neighbours: SparseBucket[],
  edits: HourEdits,
): void {
  const kept = neighbours.flatMap(({ hours }) => hours.filter(({ time }) => !edits.has(time)));
  const edited = [...edits.values()].filter((hour) => hour !== null);
  const rows = cutIntoRows(series_id, kept.concat(edited).sort(byTime), areEditsAtEnd(neighbours[0], edits));
  for (const row of rows) changes.saved.push(row);
  for (const { time } of neighbours)
    if (!rows.some((row) => row.time === time)) changes.deleted.push({ series_id, time });
}

/** Applies each edit to the bucket that is its hour's home. `homes` is what `readHomeBuckets` found for those hours. */
export function editBuckets(
  changes: SparseChanges,
  seriesId: number,
  homes: SparseBucket[],
  edits: HourEdits,
): void {
  const editsOf = new Map<SparseBucket | undefined, HourEdits>();
  for (const [time, hour] of edits) {
    const home = homes.findLast((bucket) => bucket.time <= time) ?? homes[0];
    if (!hour && !home?.hours.some((stored) => stored.time === time)) continue;
    editsOf.set(home, (editsOf.get(home) ?? new Map<number, SparseHour | null>()).set(time, hour));
  }
  for (const [home, own] of editsOf) rewriteBuckets(changes, seriesId, home ? [home] : [], own);
}
