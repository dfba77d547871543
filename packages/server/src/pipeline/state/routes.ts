// A route says which sensor a code means when one particular sender uses it.
import { MAX_CODE_LENGTH } from '@thrum/domain';
import type { Release } from '../../decode/message.ts';
import { chunkRows, type Queries } from '../../platform/database/database.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { keyOf, type Sender } from './hearing.ts';
import type { Company, Sensor } from './plant-state.ts';

export interface Route extends Sender {
  code: string;
  sensor: Sensor;
  state: Tables['sensor_routes']['state'];
}

/** By the code as it is sent, and then by the sender's key. */
export type Routes = Map<string, Map<string, Route>>;

export function addRoute(routes: Routes, route: Route): void {
  routes.set(route.code, (routes.get(route.code) ?? new Map<string, Route>()).set(keyOf(route), route));
}

export function routeOf({ routes }: Company, code: string, sender: Sender): Route | undefined {
  return routes.get(code)?.get(keyOf(sender));
}

/** A Sparkplug node names a value that it no longer vouches for by the code that it sends. */
export function routeRelease(release: Release, company: Company | undefined, site: number): Release {
  if (!company || !('sensor' in release) || !release.sender) return release;
  const route = routeOf(company, release.sensor, { ...release.sender, site });
  return route ? { ...release, sensor: route.sensor.code } : release;
}

/** The code with the name of whatever sets its sender apart from the first: CH1@GW-2. */
export function freeCodeFor(company: Company, code: string, sender: Sender, first: Sender): string {
  const [group = '', edge = ''] = sender.edgeNode.split('/');
  const label =
    sender.gatewayCode !== first.gatewayCode
      ? sender.gatewayCode
      : sender.site !== first.site
        ? `broker-${sender.site}`
        : first.edgeNode.startsWith(`${group}/`)
          ? edge
          : group;
  const wanted = Array.from(`${code}@${label}`.replace(/[+#\p{Cc}\p{Cs}]/gu, ''));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const free = wanted.slice(0, MAX_CODE_LENGTH - suffix.length).join('') + suffix;
    if (!company.sensors.has(free) && !company.allIgnored.has(free)) return free;
  }
}

export function readRoutes(queries: Queries, companyId: number): Promise<Tables['sensor_routes'][]> {
  return queries.selectFrom('sensor_routes').selectAll().where('company_id', '=', companyId).execute();
}

/** Ties the stored routes to their sensors. A route to a sensor that is being erased is left out. */
export function linkRoutes(
  rows: Tables['sensor_routes'][],
  byId: ReadonlyMap<number | null, Sensor>,
  byCode: ReadonlyMap<string, Sensor>,
): Routes {
  const routes: Routes = new Map();
  const splits = new Map<Sensor, Sensor['split']>();
  for (const { code, site, gateway_code: gatewayCode, edge_node: edgeNode, sensor_id, state } of rows) {
    const [sensor, first] = [byId.get(sensor_id), byCode.get(code)];
    if (!sensor) continue;
    addRoute(routes, { code, site, gatewayCode, edgeNode, sensor, state });
    if (!first || first === sensor) continue;
    if (state === 'undecided')
      splits.set(sensor, sensor.split ?? { from: first, rowsThen: first.hearing.rows });
    // A row is decoded before it is routed, by the parameters of the sensor that has its code.
    if (sensor.declared.size > 0) first.declared = new Map([...sensor.declared, ...first.declared]);
  }
  for (const sensor of byId.values()) sensor.split = splits.get(sensor);
  return routes;
}

export async function saveRoutes(queries: Queries, routes: readonly Route[]): Promise<void> {
  const lastOfEach = new Map(
    routes.map((route) => [`${route.sensor.companyId}/${route.code}/${keyOf(route)}`, route]),
  );
  for (const some of chunkRows([...lastOfEach.values()])) {
    const rows = some.map(({ code, site, gatewayCode, edgeNode, sensor, state }) => ({
      ...{ company_id: sensor.companyId, code, site, gateway_code: gatewayCode, edge_node: edgeNode },
      ...{ sensor_id: sensor.id, state },
    }));
    await queries
      .insertInto('sensor_routes')
      .values(rows)
      .onConflict((on) =>
        on.columns(['company_id', 'code', 'site', 'gateway_code', 'edge_node']).doUpdateSet((row) => ({
          sensor_id: row.ref('excluded.sensor_id'),
          state: row.ref('excluded.state'),
        })),
      )
      .execute();
  }
}
