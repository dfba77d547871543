import { setImmediate as nextTurn } from 'node:timers/promises';
import { chunksOf, floorTo, groupBy, HOUR_MS, MINUTE_MS, rollUp, summaryOf } from '@thrum/domain';
import { sql, type Insertable, type RawBuilder } from 'kysely';
import { statementsOf, type Database, type Queries } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { ENTRY_BYTES, keepNewest, unpackJoined, type Entry } from './journal-entries.ts';
import { joinedRows, seriesOfGroup } from './journal.ts';
import { byTime, mergeWithBuckets, type BucketMerge } from './merge-buckets.ts';
import { packSamples } from './packed-samples.ts';

// One step holds up the next commit on SQLite, so it is kept to about a full group's minute at 1 Hz.
const STEP_ENTRIES = 30_000;
const STEP_BUCKETS = 1000;
const STEP_ROWS = 4000;
/** Live readings get a turn between two slices of a step's work. */
const SLICE = { rows: 256, buckets: 64 };

interface Step {
  rowIds: number[];
  entries: Entry[];
}

async function oldestDueRows(queries: Queries, group: number, before: number): Promise<Step> {
  const due = queries.selectFrom('journal').where('sensor_group', '=', group).where('minute', '<', before);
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
      // Only an estimate of the work, so two buckets may share a number.
      buckets.add((entry.seriesId % 1024) * 1024 + (Math.floor(entry.time / MINUTE_MS) % 1024));
    }
  }
  return step;
}

function minuteRows(merges: BucketMerge[]): Tables['minute_buckets'][] {
  return merges.flatMap(({ seriesId, minute, stored, added }) => {
    const readings = stored.concat(added).sort(byTime);
    const samples = packSamples(readings, minute);
    return rollUp(readings.map(summaryOf), MINUTE_MS).map((summary) => ({
      series_id: seriesId,
      ...summary,
      samples,
    }));
  });
}

/** What each hour gains, not what it then holds. */
function hourGains(
  bySeries: [number, BucketMerge[]][],
  written: number,
): Insertable<Tables['hour_buckets']>[] {
  return bySeries.flatMap(([series_id, ofSeries]) => {
    const gained = ofSeries.flatMap((merge) => merge.added.map(summaryOf));
    return rollUp(gained, HOUR_MS).map((summary) => ({ series_id, written, ...summary }));
  });
}

function latestRows(entries: Entry[]): Tables['latest_readings'][] {
  return [...keepNewest(new Map(), entries).values()].map(
    ({ seriesId, time, value, freshUntil, intervalMs }) => ({
      series_id: seriesId,
      time,
      value,
      fresh_until: freshUntil,
      interval_ms: intervalMs,
    }),
  );
}

function offered<Column extends string>(...columns: Column[]): Record<Column, RawBuilder<never>> {
  const pairs = columns.map((column) => [column, sql.ref(`excluded.${column}`)]);
  return Object.fromEntries(pairs) as Record<Column, RawBuilder<never>>;
}

const ADD_TO_HOUR = {
  ...offered('written'),
  count: sql<number>`hour_buckets.count + excluded.count`,
  sum: sql<number>`hour_buckets.sum + excluded.sum`,
  min: sql<number>`case when excluded.min < hour_buckets.min then excluded.min else hour_buckets.min end`,
  max: sql<number>`case when excluded.max > hour_buckets.max then excluded.max else hour_buckets.max end`,
};

async function inSlices<Item, Row>(items: Item[], rowsOf: (slice: Item[]) => Row[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const slice of chunksOf(items, SLICE.buckets)) rows.push(...(await nextTurn(rowsOf(slice))));
  return rows;
}

async function deleteRows(queries: Queries, ids: number[]): Promise<number> {
  const { numDeletedRows } = await queries
    .deleteFrom('journal')
    .where('id', 'in', ids)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/**
 * Moves a group's oldest due journal rows into buckets, and says whether there were any. No row goes before its
 * readings are stored, and one that a kill leaves behind holds only repeats.
 */
export async function foldStep(database: Database, group: number, now: number): Promise<boolean> {
  const { rowIds, entries, merges } = await database.snapshot(async (queries) => {
    const step = await oldestDueRows(queries, group, floorTo(now, MINUTE_MS));
    // The journal may still hold readings of a sensor that has been erased.
    const series = new Set(
      (await seriesOfGroup(queries, group).select('series.id').execute()).map(({ id }) => id),
    );
    const entries = step.entries.filter(({ seriesId }) => series.has(seriesId));
    return { rowIds: step.rowIds, entries, merges: await mergeWithBuckets(queries, entries) };
  });
  if (rowIds.length === 0) return false;
  const minutes = await inSlices(merges, minuteRows);
  const hours = await inSlices([...groupBy(merges, (merge) => merge.seriesId)], (some) =>
    hourGains(some, now),
  );
  const latest = latestRows(entries);

  await database.write.transaction().execute(async (queries) => {
    if ((await deleteRows(queries, rowIds.slice(0, 1))) === 0)
      throw new Error('Another process folded these journal rows first');
    for (const rows of statementsOf(minutes)) {
      await queries
        .insertInto('minute_buckets')
        .values(rows)
        .onConflict((on) =>
          on.columns(['series_id', 'time']).doUpdateSet(offered('count', 'min', 'max', 'sum', 'samples')),
        )
        .execute();
    }
    for (const rows of statementsOf(hours)) {
      await queries
        .insertInto('hour_buckets')
        .values(rows)
        .onConflict((on) => on.columns(['series_id', 'time']).doUpdateSet(ADD_TO_HOUR))
        .execute();
    }
    for (const rows of statementsOf(latest)) {
      await queries
        .insertInto('latest_readings')
        .values(rows)
        .onConflict((on) =>
          on
            .column('series_id')
            .doUpdateSet(offered('time', 'value', 'fresh_until', 'interval_ms'))
            .whereRef('excluded.time', '>', 'latest_readings.time'),
        )
        .execute();
    }
  });
  // Each row lies on a page of its own, and to rewrite them all at once would hold up SQLite's next commit.
  for (const ids of chunksOf(rowIds.slice(1), SLICE.rows)) await deleteRows(database.write, ids);
  return true;
}

export async function groupsDue(queries: Queries, now: number): Promise<number[]> {
  const due = queries
    .selectFrom('journal')
    .select('sensor_group')
    .where('minute', '<', floorTo(now, MINUTE_MS));
  return (await due.distinct().orderBy('sensor_group').execute()).map((row) => row.sensor_group);
}
