// The database notes in `plant_changes` each record that is written. These functions read those records again.
import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@thrum/domain';
import { OUTLINE_TABLES, type OutlineTable } from '@thrum/protocol';
import { newSecret, setInstallationValue, type Queries, type Tables } from '../../platform/index.ts';
import type { Scope } from '../edit.ts';
import type { PlantParts, PlantRows, PlantTables } from './plant-rows.ts';
import { readParts, readRows, readSharedCodeList } from './read-rows.ts';

const EPOCH = 'plant epoch';

export type Version = Pick<PlantRows, 'epoch' | 'changeCount'>;
type Change = Omit<Tables['plant_changes'], 'company_id'>;

const named = ({ epoch, changeCount }: Version): Version & { version: string } => ({
  epoch,
  changeCount,
  version: `${epoch}.${changeCount}`,
});

/** A database that was restored counts the same numbers again, so a tab's version holds only until a node starts or recovers. */
export const startEpoch = (queries: Queries): Promise<void> =>
  setInstallationValue(queries, EPOCH, newSecret(6));

/** The result is null once the company has been deleted. */
export async function readVersion({ queries, companyId }: Scope): Promise<Version | null> {
  const row = await queries
    .selectFrom('companies')
    .select([
      queries.selectFrom('installation').select('value').where('name', '=', EPOCH).as('epoch'),
      queries
        .selectFrom('plant_changes')
        .select(({ fn }) => fn.max('version').as('last'))
        .where('company_id', '=', companyId)
        .as('last'),
    ])
    .where('id', '=', companyId)
    .where('erasing', '=', 0)
    .executeTakeFirst();
  return row ? { epoch: row.epoch ?? '', changeCount: row.last ?? 0 } : null;
}

/** Reads every record. Those that change meanwhile have a later version, and so are read again by `readChanges`. */
export async function readEverything(scope: Scope, version: Version): Promise<PlantRows> {
  const tables = [];
  for (const table of OUTLINE_TABLES) {
    const all = scope.queries.selectFrom(table).select('id').where('company_id', '=', scope.companyId);
    const ids = (await all.orderBy('id').execute()).map(({ id }) => id);
    tables.push([table, new Map((await readRows(scope, table, ids)).map((row) => [row.id, row]))]);
  }
  const unchanged = new Map<number, number>();
  return {
    ...(Object.fromEntries(tables) as PlantTables),
    ...(await readParts(scope)),
    ...named(version),
    changedAt: Object.fromEntries(OUTLINE_TABLES.map((table) => [table, unchanged])) as Record<
      OutlineTable,
      typeof unchanged
    >,
    knownSince: version.changeCount,
  };
}

async function readTableChanges(
  scope: Scope,
  next: PlantRows,
  table: OutlineTable,
  changes: Change[],
): Promise<void> {
  const ids = changes.map(({ record_id }) => record_id);
  const stored = new Map((await readRows(scope, table, ids)).map((row) => [row.id, row]));
  const [rows, changedAt] = [new Map<number, object>(next[table]), new Map(next.changedAt[table])];
  for (const { record_id: id, version } of changes) {
    const row = stored.get(id);
    if (row) rows.set(id, row);
    else rows.delete(id);
    changedAt.set(id, version);
  }
  Object.assign(next, { [table]: rows });
  next.changedAt[table] = changedAt;
}

function updateParts(next: PlantRows, stored: Partial<PlantParts>): void {
  for (const part of Object.keys(stored) as (keyof PlantParts)[]) {
    if (!isDeepStrictEqual(stored[part], next[part])) Object.assign(next, { [part]: stored[part] });
    // An equal part may have been changed and changed back, and a tab may have got it from another node in between.
    next.changedAt[part] = next.changeCount;
  }
}

/** Returns `before` with the next `limit` changes, and no more than those up to `version`. */
export async function readChanges(
  scope: Scope,
  before: PlantRows,
  version: Version,
  limit: number,
): Promise<PlantRows> {
  const changes = await scope.queries
    .selectFrom('plant_changes')
    .select(['kind', 'record_id', 'version'])
    .where('company_id', '=', scope.companyId)
    .where('version', '>', before.changeCount)
    .where('version', '<=', Math.min(version.changeCount, before.changeCount + limit))
    .execute();
  const changeCount = Math.min(version.changeCount, before.changeCount + limit);
  const next = { ...before, ...named({ ...version, changeCount }), changedAt: { ...before.changedAt } };
  const byKind = groupBy(changes, ({ kind }) => kind);
  for (const [kind, ofKind] of byKind) {
    if (kind === 'companies') updateParts(next, await readParts(scope));
    else await readTableChanges(scope, next, kind, ofKind);
  }
  // A shared code names two sensors, and is listed only while both exist.
  if (byKind.has('sensors') && next.routes.some(({ state }) => state === 'asking'))
    updateParts(next, { shared_codes: await readSharedCodeList(scope) });
  return next;
}
