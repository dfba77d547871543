import { groupBy, msg, type Language } from '@thrum/domain';
import {
  NODE_TYPES,
  ROOT_NODE_NAME,
  UNASSIGNED_AREA_CODE,
  type AssetNode,
  type NodeKind,
} from '@thrum/protocol';
import { readGateways, SensorDirectory, sensorNodeId } from '../plant/index.ts';
import { translate, type Membership, type Queries } from '../platform/index.ts';

// Sorting here gives the same order on both databases, and puts GW-2 before GW-10.
const collator = new Intl.Collator('en', { numeric: true });
const byCode = (a: { code: string }, b: { code: string }): number => collator.compare(a.code, b.code);

function addNode(
  parent: AssetNode | null,
  kind: NodeKind,
  id: string,
  named: { code: string; name: string },
): AssetNode {
  const node: AssetNode = {
    node_id: id,
    node_parent_id: parent?.node_id ?? null,
    node_code: named.code,
    node_name: named.name,
    node_type: NODE_TYPES[kind],
    node_kind: kind,
    children: [],
  };
  parent?.children.push(node);
  return node;
}

/**
 * The levels are root, company, areas, gateways and sensors. A gateway appears under its own area and under each area
 * where it has sensors. A sensor that has not reported yet appears directly under its area. The area "Unassigned" comes
 * first, so that it is noticed.
 */
export async function readAssetTree(
  queries: Queries,
  { companyId, key, name }: Membership,
  language: Language,
): Promise<AssetNode> {
  const areas = await queries
    .selectFrom('areas')
    .select(['uuid as code', 'name'])
    .where('company_id', '=', companyId)
    .orderBy('id')
    .execute();
  const gateways = (await readGateways({ queries, companyId })).sort(byCode);
  const allSensors = (await new SensorDirectory(queries).findAll(companyId, { all: true })).sort(byCode);
  const sensorsIn = groupBy(allSensors, (sensor) => sensor.areaCode);
  const busy = new Set(allSensors.map((sensor) => sensor.gateway));

  const root = addNode(null, 'root', 'root', { code: 'thrum', name: ROOT_NODE_NAME });
  const company = addNode(root, 'company', `company-${key}`, { code: key, name });
  for (const area of [
    { code: UNASSIGNED_AREA_CODE, name: translate(msg('server-plant:assetTree.unassignedArea'), language) },
    ...areas,
  ]) {
    const isReal = area.code !== UNASSIGNED_AREA_CODE;
    const sensors = groupBy(sensorsIn.get(area.code) ?? [], (sensor) => sensor.gateway);
    const here = gateways.filter(
      ({ code, area: own }) => sensors.has(code) || (own === area.code && (isReal || !busy.has(code))),
    );
    if (!isReal && here.length + sensors.size === 0) continue;

    const areaNode = addNode(company, 'area', `area-${area.code}`, area);
    const addSensors = (parent: AssetNode, gateway: string | null): void => {
      for (const sensor of sensors.get(gateway) ?? [])
        addNode(parent, 'sensor', sensorNodeId(sensor), sensor);
    };
    for (const { id, status, clock, use_arrival_time, ...gateway } of here) {
      const gatewayNode = addNode(areaNode, 'gateway', `${areaNode.node_id}-gateway-${id}`, gateway);
      gatewayNode.gateway = { status, clock, use_arrival_time };
      addSensors(gatewayNode, gateway.code);
    }
    addSensors(areaNode, null);
  }
  return root;
}
