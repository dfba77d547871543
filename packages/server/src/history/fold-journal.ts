import { chunksOf, floorTo, MAX_AHEAD_MS, MINUTE_MS } from '@thrum/domain';
import { sql, type RawBuilder } from 'kysely';
import { chunkRows, type Database, type Queries } from '../platform/index.ts';
import { ENTRY_BYTES, keepNewest, unpackJoined, type JournalEntry } from './journal-entries.ts';
import { joinedRows, seriesOfGroup } from './journal.ts';
import { listConflicts } from './list-conflicts.ts';
import { mergeWithBuckets } from './merge-buckets.ts';
import { bucketRowsOf, fromExcluded, saveBuckets } from './save-buckets.ts';

// One step holds up the next commit on SQLite, so it is kept to about a full group's minute at 1 Hz.
const STEP_ENTRIES = 30_000;
const STEP_BUCKETS = 1000;
const STEP_ROWS = 4000;
const ROWS_PER_DELETE = 256;

interface Step {
  rowIds: number[];
  entries: JournalEntry[];
}

/** A row is due once its minute has ended. So is one that was written before the server's clock stepped back. */
function isDue(now: number): RawBuilder<boolean> {
  return sql`(minute < ${floorTo(now, MINUTE_MS)} or minute > ${now + MAX_AHEAD_MS + 2 * MINUTE_MS})`;
}

async function readOldestRows(queries: Queries, group: number, which: RawBuilder<boolean>): Promise<Step> {
  const due = queries.selectFrom('journal').where('sensor_group', '=', group).where(which);
  const sizes = await due
    .select(['id', sql<number>`length(entries)`.as('bytes')])
    .orderBy('id')
    .limit(STEP_ROWS)
    .execute();
  let bytes = 0;
  const last = sizes.find((row) => (bytes += row.bytes) >= STEP_ENTRIES * ENTRY_BYTES) ?? sizes.at(-1);

  const step: Step = { rowIds: [], entries: [] };
  if (!last) return step;
  const joined = await joinedRows(queries, due.where('id', '<=', last.id));
  const buckets = new Set<number>();
  let at = 0;
  for (const { id, bytes } of sizes) {
    if (id > last.id || buckets.size >= STEP_BUCKETS) break;
    step.rowIds.push(id);
    for (const entry of unpackJoined(joined.subarray(at, (at += bytes - 1)))) {
      step.entries.push(entry);
      // This only estimates the work, so two buckets may share a number.
      buckets.add((entry.seriesId % 1024) * 1024 + (Math.floor(entry.time / MINUTE_MS) % 1024));
    }
  }
  return step;
}

async function saveLatest(queries: Queries, entries: JournalEntry[]): Promise<void> {
  const replaced = new Set(entries.filter(({ replaces }) => replaces).map(({ seriesId }) => seriesId));
  for (const ids of chunkRows([...replaced]))
    await queries.deleteFrom('latest_readings').where('series_id', 'in', ids).execute();
  for (const latest of chunkRows([...keepNewest(new Map(), entries).values()])) {
    const rows = latest.map(({ seriesId, time, value, freshUntil, intervalMs }) => {
      return { series_id: seriesId, time, value, fresh_until: freshUntil, interval_ms: intervalMs };
    });
    await queries
      .insertInto('latest_readings')
      .values(rows)
      .onConflict((on) =>
        on
          .column('series_id')
          .doUpdateSet(fromExcluded('time', 'value', 'fresh_until', 'interval_ms'))
          .whereRef('excluded.time', '>', 'latest_readings.time'),
      )
      .execute();
  }
}

async function deleteRows(queries: Queries, ids: number[]): Promise<number> {
  const { numDeletedRows } = await queries
    .deleteFrom('journal')
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/**
 * A step moves a group's oldest due journal rows into buckets, and returns whether there were any. No row is deleted
 * before its readings are stored. A row that a crash leaves behind only repeats readings, which changes nothing.
 */
export async function foldStep(
  database: Database,
  group: number,
  now: number,
  due = isDue(now),
): Promise<boolean> {
  const { rowIds, entries, merges } = await database.snapshot(async (queries) => {
    const step = await readOldestRows(queries, group, due);
    const series = await seriesOfGroup(queries, group).select(['series.id', 'parameter']).execute();
    const parameters = new Map(series.map(({ id, parameter }) => [id, parameter]));
    // The journal may still hold readings of a sensor that has been erased.
    const entries = step.entries.filter(({ seriesId }) => parameters.has(seriesId));
    const merges = await mergeWithBuckets(queries, entries, (id) => parameters.get(id) ?? '');
    return { rowIds: step.rowIds, entries, merges };
  });
  if (rowIds.length === 0) return false;
  const buckets = await bucketRowsOf(merges, now);

  await database.write.transaction().execute(async (queries) => {
    if ((await deleteRows(queries, rowIds.slice(0, 1))) === 0)
      throw new Error('Another process folded these journal rows first');
    await saveBuckets(queries, buckets);
    await saveLatest(queries, entries);
    await listConflicts(queries, merges, now);
  });
  // Each row lies on a database page of its own, so rewriting them all at once would delay SQLite's next commit.
  for (const ids of chunksOf(rowIds.slice(1), ROWS_PER_DELETE)) await deleteRows(database.write, ids);
  return true;
}

/** Folds all that a group's journal holds now, without waiting for the end of the minute. */
export async function foldGroupNow(database: Database, group: number, now: number): Promise<void> {
  const { last } = await database.read
    .selectFrom('journal')
    .select(({ fn }) => fn.max<number | null>('id').as('last'))
    .where('sensor_group', '=', group)
    .executeTakeFirstOrThrow();
  if (last === null) return;
  while (await foldStep(database, group, now, sql`id <= ${last}`));
}

export async function groupsDue(queries: Queries, now: number): Promise<number[]> {
  const due = queries.selectFrom('journal').select('sensor_group').where(isDue(now));
  return (await due.distinct().orderBy('sensor_group').execute()).map((row) => row.sensor_group);
}
