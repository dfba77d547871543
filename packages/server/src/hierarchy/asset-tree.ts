import { groupBy, msg, reuseResults, type Language } from '@thrum/domain';
import {
  NODE_TYPES,
  pointIdOf,
  ROOT_NODE_NAME,
  UNASSIGNED_AREA_CODE,
  type AssetNode,
  type NodeKind,
} from '@thrum/protocol';
import { plantRecordsOf, sensorNodeId, type PlantRows } from '../plant/index.ts';
import { fillJson, mapInTurns, prepareJson, translate } from '../platform/index.ts';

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
async function buildAssetTree(rows: PlantRows, language: Language): Promise<AssetNode> {
  const { key, name } = rows.company;
  const plant = await plantRecordsOf(rows);
  const areas = plant.areas.map((area) => ({ code: area.uuid, name: area.name }));
  const gateways = plant.gateways.toSorted(byCode);
  const sensorsIn = groupBy(plant.sensors, (sensor) => sensor.area);
  const busy = new Set(plant.sensors.map((sensor) => sensor.gateway));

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
    const addSensors = (parent: AssetNode, gateway: string | null): Promise<unknown> => {
      const here = (sensors.get(gateway) ?? []).flatMap(({ id }) => rows.sensors.get(id) ?? []);
      return mapInTurns(here.sort(byCode), (row) =>
        addNode(parent, 'sensor', sensorNodeId(pointIdOf(row)), row),
      );
    };
    for (const { id, status, clock, use_arrival_time, ...gateway } of here) {
      const gatewayNode = addNode(areaNode, 'gateway', `${areaNode.node_id}-gateway-${id}`, gateway);
      gatewayNode.gateway = { status, clock, use_arrival_time };
      await addSensors(gatewayNode, gateway.code);
    }
    await addSensors(areaNode, null);
  }
  return root;
}

const treesOf = reuseResults<PlantRows, [], Map<Language, Promise<Buffer[]>>>(() => new Map());

/** Returns the JSON of `[root]`, which is made once for each version of the plant and language. */
export function assetTreeJson(rows: PlantRows, language: Language): Promise<Buffer[]> {
  const make = async (): Promise<Buffer[]> =>
    fillJson(await prepareJson([await buildAssetTree(rows, language)]), undefined);
  const json = treesOf(rows).get(language) ?? make();
  treesOf(rows).set(language, json);
  return json;
}
