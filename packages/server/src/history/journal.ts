import { chunksOf, floorTo, groupBy, MINUTE_MS } from '@thrum/domain';
import type { SelectQueryBuilder } from 'kysely';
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

/** What a group has not folded yet, in order of arrival. */
export async function readJournal(
  queries: Queries,
  group: number,
  onlySeries?: readonly number[],
): Promise<Entry[]> {
  const rows = await queries
    .selectFrom('journal')
    .select('entries')
    .where('sensor_group', '=', group)
    .orderBy('id')
    .execute();
  return rows.flatMap((row) => unpackEntries(row.entries, onlySeries));
}
