import { sql, type RawBuilder, type Updateable } from 'kysely';
import { chunkRows, insertWithIds, toFlag, type Queries, type Tables } from '../../platform/index.ts';
import type { Gateway, Sensor, SensorRoute } from './model.ts';
import { senderKey } from './senders.ts';

/** These are the records that a batch's messages added to the plant or changed. */
export interface Discoveries {
  newGateways: Gateway[];
  newSensors: Sensor[];
  newRoutes: SensorRoute[];
  changedGateways: Set<Gateway>;
  changedSensors: Set<Sensor>;
}

/** Messages, and not users, decide these columns of a sensor. */
function reportedColumns({
  gateway,
  brokerId,
  edgeNode,
  mapped,
  battery,
}: Sensor): Updateable<Tables['sensors']> {
  return {
    gateway_id: gateway?.id ?? null,
    site: brokerId,
    edge_node: edgeNode,
    mapped: toFlag(mapped),
    battery_unit: battery.unit,
    battery_low: battery.low,
  };
}

/** An import may have just made the sensor. That row knows no sender yet, so it takes the one that was discovered. */
function senderIfNone(sensor: Sensor): Record<string, RawBuilder<unknown>> {
  const ifNone = (column: string): RawBuilder<unknown> =>
    sql`case when sensors.gateway_id is null then ${sql.id('excluded', column)} else ${sql.id('sensors', column)} end`;
  return Object.fromEntries(Object.keys(reportedColumns(sensor)).map((column) => [column, ifNone(column)]));
}

/** A retry may find the first try committed. An existing row then gets an empty update, which returns its id. */
function insertRecords(
  queries: Queries,
  table: 'gateways' | 'sensors',
  all: (Gateway | Sensor)[],
): Promise<void> {
  return insertWithIds(
    all,
    ({ companyId, code }) => ({ owner: companyId, name: code }),
    (records) =>
      queries
        .insertInto(table)
        .values(
          records.map((record) => ({
            company_id: record.companyId,
            code: record.code,
            name: record.code,
            ...('series' in record && reportedColumns(record)),
          })),
        )
        .onConflict((on) =>
          on.columns(['company_id', 'code']).doUpdateSet((row) => ({
            code: row.ref('excluded.code'),
            ...(records[0] && 'series' in records[0] && senderIfNone(records[0])),
          })),
        )
        .returning(['id', 'company_id as owner', 'code as name'])
        .execute(),
  );
}

async function saveRoutes(queries: Queries, routes: readonly SensorRoute[]): Promise<void> {
  const lastOfEach = new Map(
    routes.map((route) => [`${route.sensor.companyId}/${route.code}/${senderKey(route)}`, route]),
  );
  const rows = Array.from(
    lastOfEach.values(),
    ({ code, brokerId, gatewayCode, edgeNode, sensor, state }) => ({
      company_id: sensor.companyId,
      code,
      site: brokerId,
      gateway_code: gatewayCode,
      edge_node: edgeNode,
      sensor_id: sensor.id,
      state,
    }),
  );
  for (const values of chunkRows(rows))
    await queries
      .insertInto('sensor_routes')
      .values(values)
      .onConflict((on) =>
        on.columns(['company_id', 'code', 'site', 'gateway_code', 'edge_node']).doUpdateSet((row) => ({
          sensor_id: row.ref('excluded.sensor_id'),
          state: row.ref('excluded.state'),
        })),
      )
      .execute();
}

/** Stores a batch's discoveries, and gives the new records their ids. It is safe to run twice. */
export async function saveDiscoveries(queries: Queries, discoveries: Discoveries): Promise<void> {
  await insertRecords(queries, 'gateways', discoveries.newGateways);
  await insertRecords(queries, 'sensors', discoveries.newSensors);
  await saveRoutes(queries, discoveries.newRoutes);
  for (const { id, status, clock } of discoveries.changedGateways)
    await queries.updateTable('gateways').set({ status, clock }).where('id', '=', id).execute();
  for (const sensor of discoveries.changedSensors)
    await queries
      .updateTable('sensors')
      .set({ ...reportedColumns(sensor), removed: null })
      .where('id', '=', sensor.id)
      .execute();
}

/** The embedded broker's connections ended with the last process, and their last wills were never sent. */
export async function clearOnlineStatuses(queries: Queries): Promise<void> {
  await queries.updateTable('gateways').set({ status: null }).where('status', '=', 'online').execute();
}
