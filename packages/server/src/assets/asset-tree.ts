import {
  NODE_TYPES,
  ROOT_NODE_NAME,
  UNASSIGNED_AREA_CODE,
  type AssetNode,
  type NodeKind,
} from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';
import { groupBy } from '../platform/grouping.ts';
import type { Membership } from '../platform/http/api.ts';
import { listGateways } from './gateways.ts';
import { SensorDirectory, sensorNodeId } from './sensor-directory.ts';

// The same order on both databases, and the one that people expect: GW-2 before GW-10.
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

/** Root, company, areas, gateways, sensors. Unplaced gateways come first, so that a new one is seen at once. */
export async function readAssetTree(
  queries: Queries,
  { companyId, key, name }: Membership,
): Promise<AssetNode> {
  const ofCompany = queries.selectFrom('areas').where('company_id', '=', companyId);
  const areas = await ofCompany.select(['uuid as code', 'name']).orderBy('id').execute();
  const gateways = groupBy(
    (await listGateways(queries, companyId)).sort(byCode),
    (gateway) => gateway.areaCode,
  );
  const allSensors = await new SensorDirectory(queries).matching(companyId, { all: true });
  const sensors = groupBy(allSensors.sort(byCode), (sensor) => sensor.gatewayId);
  if (gateways.has(UNASSIGNED_AREA_CODE)) areas.unshift({ code: UNASSIGNED_AREA_CODE, name: 'Unassigned' });

  const root = addNode(null, 'root', 'root', { code: 'thrum', name: ROOT_NODE_NAME });
  const company = addNode(root, 'company', `company-${key}`, { code: key, name });
  for (const area of areas) {
    const areaNode = addNode(company, 'area', `area-${area.code}`, area);
    for (const gateway of gateways.get(area.code) ?? []) {
      const gatewayNode = addNode(areaNode, 'gateway', `${areaNode.node_id}-gateway-${gateway.id}`, gateway);
      gatewayNode.gateway = {
        status: gateway.status,
        clock: gateway.clock,
        use_arrival_time: gateway.use_arrival_time,
      };
      for (const sensor of sensors.get(gateway.id) ?? [])
        addNode(gatewayNode, 'sensor', sensorNodeId(sensor.id), sensor);
    }
  }
  return root;
}
