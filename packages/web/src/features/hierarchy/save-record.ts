import type { Success } from '@thrum/protocol';
import { changePlant } from '../../lib/change-plant.ts';
import { multipartOf } from '../../lib/form-values.ts';
import type { Values } from '../../lib/merge-edits.ts';
import type { Sensor } from '../../lib/plant.ts';
import { dataPath } from './hierarchy.ts';

/** Updates the record at `endpoint`, or without one creates it in `collection`. Gives its uuid. */
export async function saveRecord(
  endpoint: string | undefined,
  collection: string[],
  values: Values,
): Promise<string> {
  const path = endpoint ?? dataPath(...collection);
  const saved = await changePlant<Success<{ uuid: string }>>(
    endpoint ? 'PUT' : 'POST',
    path,
    multipartOf(values),
  );
  return saved.data.uuid;
}

export const codePath = ({ code }: Sensor): string => `/api/v2/sensors/${encodeURIComponent(code)}`;

/** One that is only discovered has no Actuator Type to be addressed under. */
export function sensorEndpoint(sensor: Sensor): string {
  const { actuator } = sensor.record;
  return actuator ? dataPath(actuator, 'sensors', sensor.code) : codePath(sensor);
}
