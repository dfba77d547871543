import type { AssetNode, GatewayState } from '@thrum/protocol';
import { ROOT_NODE_NAME, UNASSIGNED_AREA_CODE } from '@thrum/protocol';

export interface Named {
  code: string;
  name: string;
}

export interface Sensor extends Named {
  area: Named;
  gateway: Named;
}

export interface Gateway extends Named {
  state: GatewayState | undefined;
  sensors: Sensor[];
}

export interface Area extends Named {
  /** Each with only those of its sensors that are in this area. */
  gateways: Gateway[];
  sensors: Sensor[];
}

/** One company's assets, in the server's order, which puts what is newly discovered first. */
export interface Plant extends Named {
  areas: Area[];
  /** Each once, with all of its sensors. */
  gateways: Gateway[];
  sensors: Sensor[];
  sensorsByCode: ReadonlyMap<string, Sensor>;
}

const named = (node: AssetNode): Named => ({ code: node.node_code, name: node.node_name });
const childrenOf = (node: AssetNode, kind: AssetNode['node_kind']): AssetNode[] =>
  node.children.filter((child) => child.node_kind === kind);

function readGateway(node: AssetNode, area: Named): Gateway {
  const gateway = named(node);
  const sensors = childrenOf(node, 'sensor').map((sensor) => ({ ...named(sensor), area, gateway }));
  return { ...gateway, state: node.gateway, sensors };
}

function readArea(node: AssetNode, unassignedName: string): Area {
  const area = named(node);
  if (area.code === UNASSIGNED_AREA_CODE) area.name = unassignedName;
  const gateways = childrenOf(node, 'gateway').map((gateway) => readGateway(gateway, area));
  return { ...area, gateways, sensors: gateways.flatMap(({ sensors }) => sensors) };
}

function distinctGateways(areas: Area[]): Gateway[] {
  const gateways = new Map<string, Gateway>();
  for (const gateway of areas.flatMap((area) => area.gateways)) {
    const earlier = gateways.get(gateway.code)?.sensors ?? [];
    gateways.set(gateway.code, { ...gateway, sensors: earlier.concat(gateway.sensors) });
  }
  return [...gateways.values()];
}

export function companyNode(tree: AssetNode[]): AssetNode {
  const root = tree.find((node) => node.node_kind === 'root');
  const company = root && childrenOf(root, 'company')[0];
  if (!company) throw new Error(`The asset tree has no ${ROOT_NODE_NAME} root with a company`);
  return company;
}

export function readPlant(company: AssetNode, unassignedName: string): Plant {
  const areas = childrenOf(company, 'area').map((area) => readArea(area, unassignedName));
  const sensors = areas.flatMap((area) => area.sensors);
  return {
    ...named(company),
    areas,
    gateways: distinctGateways(areas),
    sensors,
    sensorsByCode: new Map(sensors.map((sensor) => [sensor.code, sensor])),
  };
}
