import { screenProfilesIn, UNASSIGNED_AREA_CODE, type PlantRecords, type WallLayout } from '@thrum/protocol';
import type { DisplaySettings } from './stored-displays.ts';

const collator = new Intl.Collator('en', { numeric: true });

/** A layout holds only the records in the display's areas, and only the fields that a wall shows. */
export function layoutOf({ areas: chosen, ...settings }: DisplaySettings, plant: PlantRecords): WallLayout {
  const isShown = (area: string): boolean => chosen?.includes(area) ?? true;
  const machineOf = new Map<string | null, string>(plant.actuators.map(({ uuid, device }) => [uuid, device]));
  const profileOf = screenProfilesIn(plant);
  const profiles = new Map<string, number>();

  const sensors = plant.sensors
    .filter(({ area }) => isShown(area))
    .sort((a, b) => collator.compare(a.uuid, b.uuid))
    .map((sensor) => {
      // Most sensors share a profile, and repeating it would make the layout ten times the size.
      const key = JSON.stringify(profileOf(sensor));
      const profile = profiles.get(key) ?? profiles.size;
      profiles.set(key, profile);
      const { uuid: code, name, area, gateway, actuator } = sensor;
      return { code, name, area, gateway, machine: machineOf.get(actuator) ?? null, profile };
    });
  const [shownAreas, shownGateways, gatewaysElsewhere] = [
    new Set(sensors.map(({ area }) => area)),
    new Set(sensors.map(({ gateway }) => gateway)),
    new Set(plant.sensors.filter(({ area }) => !isShown(area)).map(({ gateway }) => gateway)),
  ];

  return {
    ...settings,
    time_zone: plant.time_zone ?? 'UTC',
    areas: [...plant.areas, { uuid: UNASSIGNED_AREA_CODE, name: null }]
      .filter(({ uuid }) => shownAreas.has(uuid))
      .map(({ uuid, name }) => ({ code: uuid, name })),
    machines: plant.devices
      .filter(({ area }) => isShown(area))
      .map(({ uuid, name }) => ({ code: uuid, name })),
    gateways: plant.gateways
      .filter(({ code }) => shownGateways.has(code))
      .map(({ code, name, status }) => ({
        code,
        name,
        offline: status === 'offline',
        partial: gatewaysElsewhere.has(code),
      })),
    profiles: [...profiles.keys()].map((key) => JSON.parse(key) as WallLayout['profiles'][number]),
    sensors,
  };
}
