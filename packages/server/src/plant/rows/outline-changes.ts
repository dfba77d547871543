// These functions make what a tab fetches: the whole outline once, and then the rows that have changed.
import { reuseResults } from '@thrum/domain';
import {
  OUTLINE_PARTS,
  OUTLINE_TABLES,
  packColumn,
  type Cell,
  type OutlineChanges,
  type OutlineTable,
  type TableChanges,
} from '@thrum/protocol';
import { mapInTurns } from '../../platform/index.ts';
import type { PlantRows } from './plant-rows.ts';
import { OUTLINE_COLUMNS, OWNERS } from './read-rows.ts';

/** `ids` are in ascending order, which packs best. */
async function packTable(plant: PlantRows, table: OutlineTable, ids: number[]): Promise<TableChanges> {
  const rows = ids.flatMap((id) => plant[table].get(id) ?? []) as object[] as Record<string, Cell>[];
  const names = [...OUTLINE_COLUMNS[table], ...(OWNERS[table] ? ['logo', 'datasheets_count'] : [])];
  const columns = await mapInTurns(
    names,
    (name) => [name, packColumn(rows.map((row) => row[name] ?? null))] as const,
  );
  return { columns: Object.fromEntries(columns), deleted: ids.filter((id) => !plant[table].has(id)) };
}

/** Returns the count of changes that a tab has seen, or null if this node cannot tell what has changed since. */
function changeCountOf(
  version: string | undefined,
  { epoch, knownSince, changeCount }: PlantRows,
): number | null {
  const [, itsEpoch, count] = /^(.*)\.(\d+)$/.exec(version ?? '') ?? [];
  return itsEpoch === epoch && Number(count) >= knownSince && Number(count) <= changeCount
    ? Number(count)
    : null;
}

async function packChanges(plant: PlantRows, seen: number | null): Promise<Buffer> {
  const { uuid, key, name, logo, time_zone, thresholds } = plant.company;
  const parts = { ...plant, company: { uuid, key, name, logo, time_zone, thresholds } };
  const changes: OutlineChanges = {
    version: plant.version,
    since: seen === null ? null : `${plant.epoch}.${seen}`,
  };
  for (const part of OUTLINE_PARTS)
    if (seen === null || (plant.changedAt[part] ?? 0) > seen) Object.assign(changes, { [part]: parts[part] });
  for (const table of OUTLINE_TABLES) {
    const ids = seen === null ? [...plant[table].keys()] : [];
    for (const [id, changedAt] of seen === null ? [] : plant.changedAt[table])
      if (changedAt > (seen ?? 0)) ids.push(id);
    if (ids.length > 0)
      changes[table] = await packTable(
        plant,
        table,
        ids.sort((a, b) => a - b),
      );
  }
  return Buffer.from(JSON.stringify(changes));
}

const packWhole = reuseResults((plant: PlantRows) => packChanges(plant, null));
/** After an edit, the open tabs all ask for the same changes. */
const packSince = reuseResults(packChanges);

/** Returns the JSON of the `OutlineChanges` that bring a tab from the version `since` up to date. */
export function outlineChangesSince(plant: PlantRows, since: string | undefined): Promise<Buffer> {
  const seen = changeCountOf(since, plant);
  return seen === null ? packWhole(plant) : packSince(plant, seen);
}
