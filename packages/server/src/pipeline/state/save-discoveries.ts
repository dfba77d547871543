import type { Updateable } from 'kysely';
import { toFlag } from '../../platform/database/column-types.ts';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Batch } from './batch.ts';
import type { Gateway, Sensor } from './plant-state.ts';
import { saveRoutes } from './routes.ts';

/** A record, and the two columns that identify it until it has an id. */
interface Identified {
  owner: number;
  name: string;
}

async function insertAll<Found extends { id: number }>(
  records: Found[],
  identityOf: (record: Found) => Identified,
  insert: (records: Found[]) => Promise<(Identified & { id: number })[]>,
): Promise<void> {
  const keyOf = ({ owner, name }: Identified): string => `${owner}/${name}`;
  for (const part of chunkRows(records)) {
    const ids = new Map((await insert(part)).map((row) => [keyOf(row), row.id]));
    for (const record of part) {
      const id = ids.get(keyOf(identityOf(record)));
      if (id === undefined) throw new Error(`The database gave no id for ${keyOf(identityOf(record))}`);
      record.id = id;
    }
  }
}

/** What its messages have said of a sensor. */
function heardColumns({ gateway, site, edgeNode, mapped, battery }: Sensor): Updateable<Tables['sensors']> {
  return {
    gateway_id: gateway?.id ?? null,
    site,
    edge_node: edgeNode,
    mapped: toFlag(mapped),
    battery_unit: battery.unit,
    battery_low: battery.low,
  };
}

/**
 * Stores what a batch found and changed, and gives the new records their ids. A try may have committed
 * unheard, so each insert meets an existing row with an update that changes nothing but returns its id.
 */
export async function saveDiscoveries(queries: Queries, { found, changed }: Batch): Promise<void> {
  const insertCoded = (table: 'gateways' | 'sensors'): Promise<void> =>
    insertAll<Gateway | Sensor>(
      found[table],
      ({ companyId, code }) => ({ owner: companyId, name: code }),
      (records) =>
        queries
          .insertInto(table)
          .values(
            records.map((record) => ({
              company_id: record.companyId,
              code: record.code,
              name: record.code,
              ...('series' in record && heardColumns(record)),
            })),
          )
          .onConflict((on) =>
            on.columns(['company_id', 'code']).doUpdateSet((row) => ({ code: row.ref('excluded.code') })),
          )
          .returning(['id', 'company_id as owner', 'code as name'])
          .execute(),
    );
  await insertCoded('gateways');
  await insertCoded('sensors');
  await saveRoutes(queries, found.routes);

  await insertAll(
    found.series,
    ({ sensor, parameter }) => ({ owner: sensor.id, name: parameter }),
    (series) =>
      queries
        .insertInto('series')
        .values(
          series.map(({ sensor, parameter }) => ({
            company_id: sensor.companyId,
            sensor_id: sensor.id,
            parameter,
          })),
        )
        .onConflict((on) =>
          on
            .columns(['sensor_id', 'parameter'])
            .doUpdateSet((row) => ({ parameter: row.ref('excluded.parameter') })),
        )
        .returning(['id', 'sensor_id as owner', 'parameter as name'])
        .execute(),
  );

  for (const { id, status, clock } of changed.gateways) {
    await queries.updateTable('gateways').set({ status, clock }).where('id', '=', id).execute();
  }
  for (const { id, importedUntil } of changed.imported) {
    await queries.updateTable('series').set({ imported_until: importedUntil }).where('id', '=', id).execute();
  }
  for (const sensor of changed.sensors) {
    await queries
      .updateTable('sensors')
      .set({ ...heardColumns(sensor), removed: null })
      .where('id', '=', sensor.id)
      .execute();
  }
}

/** The embedded broker's connections, and their wills, ended with the last process. */
export async function forgetWhoWasOnline(queries: Queries): Promise<void> {
  await queries.updateTable('gateways').set({ status: null }).where('status', '=', 'online').execute();
}
