import { NEVER_LATEST, type Reading } from '@thrum/domain';

/** A reading with what was decided about it on arrival, so that a restart need not judge it again. */
export interface Entry extends Reading {
  seriesId: number;
  freshUntil: number;
  intervalMs: number | null;
}

/** The same before it is stored. Its ids are read only then, since a new series gets them in the same commit. */
export interface NewEntry extends Omit<Entry, 'seriesId'> {
  series: { id: number; sensor: { id: number; companyId: number } };
}

// A format byte, then for each entry, little-endian: series u32, time f64, value f64,
// freshness after its time in ms i32 (lowest: never fresh; next: never the latest),
// learned interval in ms u32 (0: not known).
const FORMAT = 1;
const NEVER_FRESH = -(2 ** 31);
const HISTORY_ONLY = NEVER_FRESH + 1;
export const ENTRY_BYTES = 28;

export function packEntries(entries: readonly NewEntry[]): Uint8Array {
  const bytes = new Uint8Array(1 + entries.length * ENTRY_BYTES);
  const view = new DataView(bytes.buffer);
  bytes[0] = FORMAT;
  let at = 1;
  for (const { series, time, value, freshUntil, intervalMs } of entries) {
    view.setUint32(at, series.id, true);
    view.setFloat64(at + 4, time, true);
    view.setFloat64(at + 12, value, true);
    // A value that is reported on change may be fresh long after its time, but is then only held for seconds.
    const freshForMs = freshUntil > 0 && freshUntil - time < 2 ** 31 ? freshUntil - time : NEVER_FRESH;
    view.setInt32(at + 20, freshUntil === NEVER_LATEST ? HISTORY_ONLY : freshForMs, true);
    view.setUint32(at + 24, intervalMs ?? 0, true);
    at += ENTRY_BYTES;
  }
  return bytes;
}

/** From rows that are joined without their format bytes; only those of some series if they are given. */
export function unpackJoined(bytes: Uint8Array, onlySeries?: readonly number[]): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const entries: Entry[] = [];
  for (let at = 0; at < bytes.length; at += ENTRY_BYTES) {
    const seriesId = view.getUint32(at, true);
    if (onlySeries && !onlySeries.includes(seriesId)) continue;
    const time = view.getFloat64(at + 4, true);
    const freshForMs = view.getInt32(at + 20, true);
    entries.push({
      seriesId,
      time,
      value: view.getFloat64(at + 12, true),
      freshUntil:
        freshForMs === NEVER_FRESH ? 0 : freshForMs === HISTORY_ONLY ? NEVER_LATEST : time + freshForMs,
      intervalMs: view.getUint32(at + 24, true) || null,
    });
  }
  return entries;
}

/** Keeps each series' newest entry. Of two with one time, the first stands. */
export function keepNewest(newest: Map<number, Entry>, entries: Iterable<Entry>): Map<number, Entry> {
  for (const entry of entries) {
    if (entry.freshUntil !== NEVER_LATEST && entry.time > (newest.get(entry.seriesId)?.time ?? -1))
      newest.set(entry.seriesId, entry);
  }
  return newest;
}
