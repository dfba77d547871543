import { chunksOf, floorTo, groupBy, MINUTE_MS } from '@thrum/domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { packEntries, unpackEntries, type Entry } from './journal-entries.ts';

/**
 * Part of the stored format. Sensors found together get neighbouring ids and report together, so a batch
 * touches few groups, and a query for one sensor scans only its own.
 */
const SENSORS_PER_GROUP = 128;

/** A row is folded whole, so its size bounds one step of folding. */
const MAX_ROW_ENTRIES = 2000;
const PAGE_BYTES = 2 * 1024 * 1024;

export function groupOf(sensorId: number): number {
  return Math.floor(sensorId / SENSORS_PER_GROUP);
}

export function seriesOfGroup(queries: Queries, group: number): SelectQueryBuilder<Tables, 'series', object> {
  return queries
    .selectFrom('series')
    .where('sensor_id', '>=', group * SENSORS_PER_GROUP)
    .where('sensor_id', '<', (group + 1) * SENSORS_PER_GROUP);
}

export interface NewEntry extends Entry {
  companyId: number;
  sensorId: number;
}

/**
 * A row waits for the end of its readings' minute, so a bucket is usually written once. Older readings share
 * the minute just past. A repeat therefore never falls due before the reading that it repeats.
 */
export async function appendToJournal(
  queries: Queries,
  entries: readonly NewEntry[],
  now: number,
): Promise<void> {
  const pastMinute = floorTo(now, MINUTE_MS) - MINUTE_MS;
  const rows = [];
  for (const [company_id, ofCompany] of groupBy(entries, (entry) => entry.companyId)) {
    for (const [sensor_group, ofGroup] of groupBy(ofCompany, (entry) => groupOf(entry.sensorId))) {
      for (const [minute, due] of groupBy(ofGroup, (entry) =>
        Math.max(pastMinute, floorTo(entry.time, MINUTE_MS)),
      )) {
        for (const part of chunksOf(due, MAX_ROW_ENTRIES)) {
          rows.push({ company_id, sensor_group, minute, entries: packEntries(part) });
        }
      }
    }
  }
  for (const values of statementsOf(rows)) await queries.insertInto('journal').values(values).execute();
}

/** What a group has not folded yet, in order of arrival. After a backfill that is too much to hold at once. */
export async function* journalPages(
  queries: Queries,
  group: number,
  onlySeries?: readonly number[],
): AsyncGenerator<Entry[]> {
  const ofGroup = queries.selectFrom('journal').where('sensor_group', '=', group).orderBy('id');
  const sizes = await ofGroup.select(['id', sql<number>`length(entries)`.as('bytes')]).execute();
  let [after, bytes] = [0, 0];
  for (const row of sizes) {
    bytes += row.bytes;
    if (bytes < PAGE_BYTES && row !== sizes.at(-1)) continue;
    const page = await ofGroup.select('entries').where('id', '>', after).where('id', '<=', row.id).execute();
    yield page.flatMap(({ entries }) => unpackEntries(entries, onlySeries));
    [after, bytes] = [row.id, 0];
  }
}

/** The same for a few series, whole. */
export async function readJournal(
  queries: Queries,
  group: number,
  series: readonly number[],
): Promise<Entry[]> {
  const pages = [];
  for await (const page of journalPages(queries, group, series)) pages.push(page);
  return pages.flat();
}
