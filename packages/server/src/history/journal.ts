// A table row for each reading would rewrite a page of the database for each. So a batch is appended to the journal as
// a few packed rows, and fold-journal.ts later moves their readings into minute and hour buckets.
import { floorTo, MINUTE_MS } from '@thrum/domain';
import { sql, type SelectQueryBuilder } from 'kysely';
import { chunkRows, engineOf, type Queries, type Tables } from '../platform/index.ts';
import { packRows, unpackJoined, type JournalEntry, type NewJournalEntry } from './journal-entries.ts';

/**
 * This number is part of the stored format. Sensors that are discovered together get neighbouring ids and report
 * together, so a batch touches few groups. A query for one sensor scans only that sensor's group.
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

interface JournalRow {
  companyId: number;
  group: number;
  /** The row is folded once this minute has ended. */
  minute: number;
  entries: NewJournalEntry[];
}

const JSON_ELEMENTS = { sqlite: sql`json_each`, postgres: sql`json_array_elements` };

export const hasStepBack = (entries: readonly NewJournalEntry[]): boolean =>
  entries.some(({ replaces }) => replaces === 'step back');

/** The pipeline's commit stores a batch's readings with this call. It is one statement, unless a clock has stepped back. */
export async function appendToJournal(
  queries: Queries,
  entries: readonly NewJournalEntry[],
  now: number,
): Promise<void> {
  if (entries.length === 0) return;
  const pastMinute = floorTo(now, MINUTE_MS) - MINUTE_MS;
  const steppedBack = groupsSteppedBack(entries);
  await makeRowsDue(queries, steppedBack, pastMinute);
  const rows = toRows(entries, steppedBack, pastMinute);
  // All rows travel as one buffer, which the database cuts up. Four parameters for each row cost several times as much.
  const { bytes, spans } = packRows(rows.map((row) => row.entries));
  const fields = rows.map(({ companyId, group, minute }, at) => [
    companyId,
    group,
    minute,
    ...(spans[at] ?? []),
  ]);
  await sql`
    insert into journal (company_id, sensor_group, minute, entries)
    select cast(value ->> 0 as integer), cast(value ->> 1 as integer), cast(value ->> 2 as bigint),
      substr(${engineOf(queries) === 'postgres' ? sql`${bytes}::bytea` : bytes}, cast(value ->> 3 as integer) + 1, cast(value ->> 4 as integer))
    from ${JSON_ELEMENTS[engineOf(queries)]}(${JSON.stringify(fields)})`.execute(queries);
}

/**
 * A reading waits for the end of its own minute, so a bucket is usually written once. Older readings share the minute
 * just past, so a repeated reading never falls due before the original.
 */
function toRows(
  entries: readonly NewJournalEntry[],
  steppedBack: Set<number>,
  pastMinute: number,
): JournalRow[] {
  const byGroup = new Map<number, JournalRow[]>();
  let row: JournalRow | undefined;
  for (const entry of entries) {
    const { id, companyId } = entry.series.sensor;
    const group = groupOf(id);
    const minute =
      steppedBack.size > 0 && steppedBack.has(group)
        ? pastMinute
        : Math.max(pastMinute, floorTo(entry.time, MINUTE_MS));
    // Neighbouring entries nearly always share a row, which saves the search.
    if (row?.group !== group || row.minute !== minute || row.companyId !== companyId)
      row = lastRowFor(byGroup.get(group), companyId, minute);
    if (!row || row.entries.length >= MAX_ROW_ENTRIES) {
      row = { companyId, group, minute, entries: [] };
      if (!byGroup.get(group)?.push(row)) byGroup.set(group, [row]);
    }
    row.entries.push(entry);
  }
  return [...byGroup.values()].flat();
}

function lastRowFor(
  rows: JournalRow[] | undefined,
  companyId: number,
  minute: number,
): JournalRow | undefined {
  return rows?.findLast((row) => row.minute === minute && row.companyId === companyId);
}

function groupsSteppedBack(entries: readonly NewJournalEntry[]): Set<number> {
  const groups = new Set<number>();
  for (const { replaces, series } of entries)
    if (replaces === 'step back') groups.add(groupOf(series.sensor.id));
  return groups;
}

/** After a clock steps back, all of a group's rows fall due at once, so that they are still folded in order of arrival. */
async function makeRowsDue(queries: Queries, groups: Set<number>, pastMinute: number): Promise<void> {
  for (const some of chunkRows([...groups])) {
    await queries
      .updateTable('journal')
      .set({ minute: pastMinute })
      .where('sensor_group', 'in', some)
      .where('minute', '>', pastMinute)
      .execute();
  }
}

/** Thousands of small rows are read several times as fast when the database joins them. */
const JOINED_ENTRIES = {
  sqlite: sql<Uint8Array | null>`cast(group_concat(substr(entries, 2), '' order by id) as blob)`,
  postgres: sql<Uint8Array | null>`string_agg(substr(entries, 2), '' order by id)`,
};

/** Returns the entries of these rows, oldest first and without their format bytes. */
export async function joinedRows(
  queries: Queries,
  rows: SelectQueryBuilder<Tables, 'journal', object>,
): Promise<Uint8Array> {
  const { joined } = await rows
    .select(JOINED_ENTRIES[engineOf(queries)].as('joined'))
    .executeTakeFirstOrThrow();
  return joined ?? new Uint8Array();
}

/** The pages hold a group's unfolded entries in order of arrival. After a backfill they would not all fit in memory. */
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

/** Reads all the unfolded entries of a few series at once. */
export async function readJournal(
  queries: Queries,
  group: number,
  series: readonly number[],
): Promise<JournalEntry[]> {
  const pages = [];
  for await (const page of journalPages(queries, group, series)) pages.push(page);
  return pages.flat();
}
