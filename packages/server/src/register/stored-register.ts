// The register sees each of a company's records as a flat set of values, named after the columns' fields.
import { METRICS, type DeclaredParameter, type OwnThresholds } from '@thrum/domain';
import { commaList, type RegisterLevel, type SensorRecord } from '@thrum/protocol';
import type { Plant } from '../plant/index.ts';
import { mapInTurns, type Value } from '../platform/index.ts';
import { BOUNDS } from './columns.ts';

export type Values = Record<string, Value | null>;

export interface StoredRecord {
  uuid: string;
  name: string;
  /** This is the uuid of the record above. It is null for an area, and for a sensor that is on no machine. */
  parent: string | null;
  values: Values;
  pins: SensorRecord['pins'];
  parameters: DeclaredParameter[];
}

export interface StoredRegister extends Record<RegisterLevel, StoredRecord[]> {
  /** This maps the code of each deleted sensor whose history is kept to its name. */
  removed: Map<string, string>;
}

/** Writes the pins as a list with commas, or as JSON if such a list would not read back the same. */
export function pinsText(pins: StoredRecord['pins']): string {
  const listed = pins.join(', ');
  const readsBack = JSON.stringify(commaList(listed)) === JSON.stringify(pins.map(String));
  return readsBack && !/^([[{]|null$|undefined$)/.test(listed) ? listed : JSON.stringify(pins);
}

export function parameterValues(parameters: DeclaredParameter[]): Values {
  return Object.fromEntries(
    parameters.flatMap(({ name, unit, min, max }, index) =>
      Object.entries({ name, unit, min, max }).map(([part, value]) => [`parameter.${index}.${part}`, value]),
    ),
  );
}

interface Described {
  uuid: string;
  name: string;
  thresholds?: OwnThresholds;
  pins?: StoredRecord['pins'];
}

function stored(
  record: Described,
  parent: string | null,
  parameters: DeclaredParameter[] = [],
): StoredRecord {
  const { uuid, name, thresholds = {}, pins = [] } = record;
  const values: Values = { pins: pinsText(pins), ...parameterValues(parameters) };
  for (const [field, value] of Object.entries(record))
    if (typeof value !== 'object') values[field] = value as Value;
  for (const metric of METRICS) {
    const limits = thresholds[metric];
    if (limits) for (const bound of BOUNDS) values[`${metric}.${bound}`] = limits[bound];
  }
  return { uuid, name, parent, values, pins, parameters };
}

function storedSensor(sensor: SensorRecord): StoredRecord {
  const parameters = sensor.threshold.map((range, index) => ({
    ...range,
    unit: sensor.unit[index]?.unit ?? '',
  }));
  return stored(sensor, sensor.actuator, parameters);
}

export async function storedRegisterOf(plant: Plant): Promise<StoredRegister> {
  return {
    area: await mapInTurns(plant.areas, (area) => stored(area, null)),
    device: await mapInTurns(plant.devices, ({ gateway: { wifi_name }, ...device }) =>
      stored({ ...device, ...{ wifi_name } }, device.area),
    ),
    actuator: await mapInTurns(plant.actuators, (actuator) => stored(actuator, actuator.device)),
    sensor: await mapInTurns(plant.sensors, storedSensor),
    removed: new Map(plant.removed.map(({ code, name }) => [code, name])),
  };
}
