import type { DeviceRecord } from '@thrum/protocol';
import type { Plant, Sensor } from '../../state/plant.ts';

export interface Label {
  sensor: Sensor;
  machine: DeviceRecord | undefined;
}

/** Labels are in the order of a walk round the plant: by area, then machine, then sensor. */
export function labelsOf({ sensors, records }: Plant): Label[] {
  const devices = new Map(records.devices.map((device) => [device.uuid, device]));
  const machines = new Map(records.actuators.map(({ uuid, device }) => [uuid, devices.get(device)]));
  const names = new Intl.Collator(undefined, { numeric: true });
  return sensors
    .map((sensor) => ({ sensor, machine: machines.get(sensor.record.actuator ?? '') }))
    .sort(
      (a, b) =>
        names.compare(a.sensor.area.name, b.sensor.area.name) ||
        names.compare(a.machine?.name ?? '', b.machine?.name ?? '') ||
        names.compare(a.sensor.name, b.sensor.name),
    );
}

/** Keeps the labels that match each of `area`, `device` and `sensor` that the query has. */
export function narrowLabels(labels: Label[], query: URLSearchParams): Label[] {
  const allows = (name: string, value: string | undefined): boolean =>
    !query.get(name) || query.get(name) === value;
  return labels.filter(
    ({ sensor, machine }) =>
      allows('area', sensor.area.code) && allows('device', machine?.uuid) && allows('sensor', sensor.code),
  );
}
