import { floorTo, MINUTE_MS } from '@thrum/domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import { engineOf, statementsOf, type Queries } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { packEntries, unpackJoined, type JournalEntry, type NewJournalEntry } from './journal-entries.ts';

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

interface NewRow {
  companyId: number;
  group: number;
  minute: number;
  entries: NewJournalEntry[];
}

/** Thousands of small rows are read several times as fast when the database joins them. */
const JOINED_ENTRIES = {
  sqlite: sql<Uint8Array | null>`cast(group_concat(substr(entries, 2), '' order by id) as blob)`,
  postgres: sql<Uint8Array | null>`string_agg(substr(entries, 2), '' order by id)`,
};

/** The entries of these rows, oldest first and without their format bytes. */
export async function joinedRows(
  queries: Queries,
  rows: SelectQueryBuilder<Tables, 'journal', object>,
): Promise<Uint8Array> {
  const { joined } = await rows
    .select(JOINED_ENTRIES[engineOf(queries)].as('joined'))
    .executeTakeFirstOrThrow();
  return joined ?? new Uint8Array();
}

function lastRowFor(rows: readonly NewRow[], companyId: number, minute: number): NewRow | undefined {
  return rows.findLast((row) => row.minute === minute && row.companyId === companyId);
}

/**
 * A row waits for the end of its readings' minute, so a bucket is usually written once. Older readings share
 * the minute just past. A repeat therefore never falls due before the reading that it repeats. After a clock's step
 * back all of a group's rows fall due at once, so that they are still folded in order of arrival.
 */
export async function appendToJournal(
  queries: Queries,
  entries: readonly NewJournalEntry[],
  now: number,
): Promise<void> {
  const pastMinute = floorTo(now, MINUTE_MS) - MINUTE_MS;
  const steppedBack = new Set<number>();
  for (const { replaces, series } of entries)
    if (replaces === 'step back') steppedBack.add(groupOf(series.sensor.id));
  for (const groups of statementsOf([...steppedBack])) {
    await queries
      .updateTable('journal')
      .set({ minute: pastMinute })
      .where('sensor_group', 'in', groups)
      .where('minute', '>', pastMinute)
      .execute();
  }

  const byGroup = new Map<number, NewRow[]>();
  for (const entry of entries) {
    const { id, companyId } = entry.series.sensor;
    const group = groupOf(id);
    const minute = steppedBack.has(group) ? pastMinute : Math.max(pastMinute, floorTo(entry.time, MINUTE_MS));
    let rows = byGroup.get(group);
    if (!rows) byGroup.set(group, (rows = []));
    const row = lastRowFor(rows, companyId, minute);
    if (row && row.entries.length < MAX_ROW_ENTRIES) row.entries.push(entry);
    else rows.push({ companyId, group, minute, entries: [entry] });
  }
  for (const rows of statementsOf([...byGroup.values()].flat())) {
    const values = rows.map(({ companyId, group, minute, entries }) => {
      return { company_id: companyId, sensor_group: group, minute, entries: packEntries(entries) };
    });
    await queries.insertInto('journal').values(values).execute();
  }
}

/** What a group has not folded yet, in order of arrival. After a backfill that is too much to hold at once. */
export async function* journalPages(
  queries: Queries,
  group: number,
  onlySeries?: readonly number[],
): AsyncGenerator<JournalEntry[]> {
  const ofGroup = queries.selectFrom('journal').where('sensor_group', '=', group);
  const pageNumber = sql<number>`sum(length(entries)) over (order by id) / ${sql.lit(PAGE_BYTES)}`;
  const pages = await queries
    .selectFrom(ofGroup.select(['id', pageNumber.as('page')]).as('paged'))
    .select(({ fn }) => [fn.min('id').as('first'), fn.max('id').as('last')])
    .groupBy('page')
    .orderBy('page')
    .execute();
  for (const { first, last } of pages) {
    const page = ofGroup.where('id', '>=', first).where('id', '<=', last);
    yield unpackJoined(await joinedRows(queries, page), onlySeries);
  }
}

/** The same for a few series, whole. */
export async function readJournal(
  queries: Queries,
  group: number,
  series: readonly number[],
): Promise<JournalEntry[]> {
  const pages = [];
  for await (const page of journalPages(queries, group, series)) pages.push(page);
  return pages.flat();
}
