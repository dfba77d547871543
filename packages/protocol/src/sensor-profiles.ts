import { inheritThresholds, type Inherited, type SensorProfile } from '@thrum/domain';
import type { PlantRecords, SensorRecord } from './hierarchy.ts';

export type Profile = SensorProfile & Inherited;

/** What each sensor of a plant is judged by. Browser and server both read it off the same records. */
export function profilesIn(
  plant: Pick<PlantRecords, 'thresholds' | 'areas' | 'devices' | 'actuators'>,
): (sensor: SensorRecord) => Profile {
  const areas = new Map(plant.areas.map(({ uuid, thresholds }) => [uuid, thresholds]));
  const devices = new Map(plant.devices.map(({ uuid, thresholds }) => [uuid, thresholds]));
  const machines = new Map<string | null, PlantRecords['thresholds'] | undefined>(
    plant.actuators.map(({ uuid, device }) => [uuid, devices.get(device)]),
  );
  return (sensor) => ({
    type: sensor.type,
    mapped: sensor.mapped,
    declared: sensor.threshold.map((range, place) => ({ ...range, unit: sensor.unit[place]?.unit ?? '' })),
    ...inheritThresholds({
      company: plant.thresholds,
      area: areas.get(sensor.area),
      machine: machines.get(sensor.actuator),
      sensor: sensor.thresholds,
    }),
  });
}
