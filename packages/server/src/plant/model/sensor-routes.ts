// A route says which sensor a code means when one particular sender uses it. Most codes have none.
import { MAX_CODE_LENGTH } from '@thrum/domain';
import type { Tables } from '../../platform/index.ts';
import type { Company, Sender, Sensor, SensorRoute } from './model.ts';
import { senderKey } from './senders.ts';

export function addRoute(routes: Company['routes'], route: SensorRoute): void {
  const bySender = routes.get(route.code) ?? new Map<string, SensorRoute>();
  routes.set(route.code, bySender.set(senderKey(route), route));
}

export function findRoute({ routes }: Company, code: string, sender: Sender): SensorRoute | undefined {
  return routes.get(code)?.get(senderKey(sender));
}

/** Makes a code for a second sensor, such as CH1@GW-2, from whatever sets its sender apart from the first. */
export function unusedCodeFor(company: Company, code: string, sender: Sender, first: Sender): string {
  const [group = '', edge = ''] = sender.edgeNode.split('/');
  let label = first.edgeNode.startsWith(`${group}/`) ? edge : group;
  if (sender.brokerId !== first.brokerId) label = `broker-${sender.brokerId}`;
  if (sender.gatewayCode !== first.gatewayCode) label = sender.gatewayCode;

  const wanted = Array.from(`${code}@${label}`.replace(/[+#\p{Cc}\p{Cs}]/gu, ''));
  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const unused = wanted.slice(0, MAX_CODE_LENGTH - suffix.length).join('') + suffix;
    if (!company.sensors.has(unused) && !company.allIgnored.has(unused)) return unused;
  }
}

/** Links the stored routes to their sensors. A route to a sensor that is being erased is left out. */
export function linkRoutes(
  rows: Tables['sensor_routes'][],
  sensorsById: ReadonlyMap<number | null, Sensor>,
  sensorsByCode: ReadonlyMap<string, Sensor>,
): Company['routes'] {
  const routes: Company['routes'] = new Map();
  const splits = new Map<Sensor, Sensor['split']>();
  for (const { code, site, gateway_code, edge_node, sensor_id, state } of rows) {
    const [sensor, first] = [sensorsById.get(sensor_id), sensorsByCode.get(code)];
    if (!sensor) continue;
    addRoute(routes, { code, brokerId: site, gatewayCode: gateway_code, edgeNode: edge_node, sensor, state });
    if (!first || first === sensor) continue;
    if (state === 'undecided')
      splits.set(sensor, sensor.split ?? { from: first, rowCountAtSplit: first.activity.rowCount });
    // A row is decoded before it is routed, so the sensor that has the code must know the parameters of both.
    if (sensor.declared.size > 0) first.declared = new Map([...sensor.declared, ...first.declared]);
  }
  for (const sensor of sensorsById.values()) sensor.split = splits.get(sensor);
  return routes;
}
