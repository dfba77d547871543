import { UNASSIGNED_AREA_CODE } from '@thrum/protocol';
import { useParams } from 'react-router-dom';
import { useRouteCode } from './paths.ts';
import type { Plant } from './plant.ts';

/** A place in the hierarchy, as far down as the route goes. */
export interface Place {
  area?: string | undefined;
  device?: string | undefined;
  actuator?: string | undefined;
  sensor?: string | undefined;
}

/**
 * Where the route points, or null if it names something that the plant does not have. The deepest id decides
 * the levels above it, so that a link still works after a move.
 */
export function useRoutePlace(plant: Plant | null): Place | null {
  const { area, device, actuator } = useParams();
  const code = useRouteCode('sensor');
  if (!plant) return null;

  const { devices, actuators } = plant.records;
  const sensor = code === undefined ? undefined : plant.sensorsByCode.get(code);
  const type = actuators.find(({ uuid }) => uuid === actuator);
  const isKnown =
    (area === undefined || area === UNASSIGNED_AREA_CODE || plant.areas.some((one) => one.code === area)) &&
    (device === undefined || devices.some(({ uuid }) => uuid === device)) &&
    (actuator === undefined || type !== undefined) &&
    (code === undefined || sensor !== undefined);
  if (!isKnown) return null;

  if (sensor) {
    const { mount } = sensor;
    return {
      area: sensor.area.code,
      device: mount?.device.uuid,
      actuator: mount?.actuator.uuid,
      sensor: code,
    };
  }
  const machine = devices.find(({ uuid }) => uuid === (type?.device ?? device));
  return { area: machine?.area ?? area, device: machine?.uuid, actuator };
}
