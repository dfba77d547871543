import {
  type ActuatorRecord,
  type AssetNode,
  type DeviceRecord,
  type GatewayState,
  type PlantRecords,
  type Profile,
  profilesIn,
  ROOT_NODE_NAME,
  type SensorRecord,
  UNASSIGNED_AREA_CODE,
} from '@thrum/protocol';
import { createContext, use } from 'react';

export interface Named {
  code: string;
  name: string;
}

export interface Sensor extends Named {
  /** This id stays the same when the sensor is replaced. */
  pointId: string;
  area: Named;
  /** The gateway is null until the sensor's first reading. */
  gateway: Named | null;
  /** A mounted sensor has an Actuator (`device`) and an Actuator Type (`actuator`). */
  mount: { device: DeviceRecord; actuator: ActuatorRecord } | null;
  record: SensorRecord;
  profile: Profile;
}

export interface Gateway extends Named {
  state: GatewayState | undefined;
  sensors: Sensor[];
}

export interface Area extends Named {
  /** Here a gateway lists only those of its sensors that are in this area. */
  gateways: Gateway[];
  sensors: Sensor[];
}

/** A plant holds one company's assets in the server's order, which puts the newly discovered ones first. */
export interface Plant extends Named {
  areas: Area[];
  /** Here each gateway appears once, with all of its sensors. */
  gateways: Gateway[];
  sensors: Sensor[];
  sensorsByCode: ReadonlyMap<string, Sensor>;
  records: PlantRecords;
}

const named = (node: AssetNode): Named => ({ code: node.node_code, name: node.node_name });
const childrenOf = (node: AssetNode, kind: AssetNode['node_kind']): AssetNode[] =>
  node.children.filter((child) => child.node_kind === kind);

type SensorsUnder = (node: AssetNode, area: Named, gateway: Named | null) => Sensor[];

/** The tree and the records come from two requests. A sensor that only one has is left out until the next reload. */
function sensorReader(records: PlantRecords): SensorsUnder {
  const byCode = new Map(records.sensors.map((record) => [record.uuid, record]));
  const profileOf = profilesIn(records);
  const devices = new Map(records.devices.map((device) => [device.uuid, device]));
  const mounts = new Map<string | null, Sensor['mount']>(
    records.actuators.map((actuator) => {
      const device = devices.get(actuator.device);
      return [actuator.uuid, device ? { device, actuator } : null];
    }),
  );
  return (node, area, gateway) =>
    childrenOf(node, 'sensor').flatMap((sensor) => {
      const record = byCode.get(sensor.node_code);
      if (!record) return [];
      const mount = mounts.get(record.actuator) ?? null;
      return {
        ...named(sensor),
        pointId: sensor.node_id,
        area,
        gateway,
        mount,
        record,
        profile: profileOf(record),
      };
    });
}

function readArea(node: AssetNode, unassignedName: string, sensorsUnder: SensorsUnder): Area {
  const area = named(node);
  if (area.code === UNASSIGNED_AREA_CODE) area.name = unassignedName;
  const gateways = childrenOf(node, 'gateway').map((gateway) => ({
    ...named(gateway),
    state: gateway.gateway,
    sensors: sensorsUnder(gateway, area, named(gateway)),
  }));
  return {
    ...area,
    gateways,
    sensors: gateways.flatMap(({ sensors }) => sensors).concat(sensorsUnder(node, area, null)),
  };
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

export function readPlant(company: AssetNode, records: PlantRecords, unassignedName: string): Plant {
  const sensorsUnder = sensorReader(records);
  const areas = childrenOf(company, 'area').map((area) => readArea(area, unassignedName, sensorsUnder));
  const sensors = areas.flatMap((area) => area.sensors);
  return {
    ...named(company),
    areas,
    gateways: distinctGateways(areas),
    sensors,
    records,
    sensorsByCode: new Map(sensors.map((sensor) => [sensor.code, sensor])),
  };
}

export const PlantContext = createContext<Plant | null>(null);

/** The shell shows a page only once the plant has loaded, so a page can count on it. */
export function usePlant(): Plant {
  const plant = use(PlantContext);
  if (!plant) throw new Error('usePlant is for pages inside the shell');
  return plant;
}
