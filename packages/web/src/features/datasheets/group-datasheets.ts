import type { Datasheet, DeviceRecord } from '@thrum/protocol';
import { normalizeForSearch } from '../../lib/text.ts';
import type { Plant } from '../../state/plant.ts';

export interface DatasheetGroup {
  /** The machine is undefined for the group of sensors that are on no machine. */
  machine: DeviceRecord | undefined;
  areaName: string | undefined;
  datasheets: Datasheet[];
}

/**
 * Groups are sorted by machine name. Each word of `search` must be in the name of the datasheet, its sensor,
 * machine or area.
 */
export function groupDatasheets(
  datasheets: Datasheet[],
  { records, sensorsByCode }: Plant,
  search: string,
): DatasheetGroup[] {
  const words = normalizeForSearch(search).split(/\s+/);
  const areaNames = new Map(records.areas.map(({ uuid, name }) => [uuid, name]));
  const byName = new Intl.Collator(undefined, { numeric: true });
  const machines = records.devices.toSorted((a, b) => byName.compare(a.name, b.name));
  const groups = new Map<string | null, DatasheetGroup>(
    [...machines, undefined].map((machine) => [
      machine?.uuid ?? null,
      { machine, areaName: machine && areaNames.get(machine.area), datasheets: [] },
    ]),
  );
  for (const datasheet of datasheets) {
    const { name, device, sensor } = datasheet;
    const group = groups.get(device);
    const names = [
      name,
      sensor,
      sensorsByCode.get(sensor ?? '')?.name,
      group?.machine?.name,
      group?.areaName,
    ];
    const searched = normalizeForSearch(names.join(' '));
    if (words.every((word) => searched.includes(word))) group?.datasheets.push(datasheet);
  }
  return [...groups.values()].filter((group) => group.datasheets.length > 0);
}
