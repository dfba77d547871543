import { companyNode, readPlant } from './plant.ts';

const node = (node_kind, code, children = []) => ({ node_kind, node_code: code, node_name: code, children });

/** Builds a plant from `{area: {gateway: [sensor]}}`. */
export function plantOf(layout) {
  const areas = Object.entries(layout).map(([area, gateways]) =>
    node(
      'area',
      area,
      Object.entries(gateways).map(([gateway, sensors]) =>
        node(
          'gateway',
          gateway,
          sensors.map((sensor) => node('sensor', sensor)),
        ),
      ),
    ),
  );
  const sensors = Object.entries(layout).flatMap(([area, gateways]) =>
    Object.values(gateways)
      .flat()
      .map((uuid) => ({ uuid, area, type: 'T1', actuator: null, unit: [], threshold: [], thresholds: {} })),
  );
  const records = { thresholds: {}, areas: [], devices: [], actuators: [], sensors };
  return readPlant(
    companyNode([node('root', 'Thrum', [node('company', 'plant', areas)])]),
    records,
    'No area',
  );
}
