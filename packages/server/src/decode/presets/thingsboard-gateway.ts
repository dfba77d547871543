// ThingsBoard's gateway API sends an object that maps each device's name to a list of its rows.
import { asArray, toFields, type PresetDecoder } from '../mappings/preset.ts';
import { getField, isObject } from '../payload-text.ts';

const EXAMPLE = '{"Pump 1": [{"ts": …, "values": {"temperature": 47.5}}]}';

export const thingsboardGateway: PresetDecoder = {
  decode(message) {
    if (!isObject(message.json)) {
      message.rejectFormat(EXAMPLE);
      return;
    }
    // ThingsBoard's format for a single device names no sensor, so the mapping's options must.
    const deviceValues = getField(message.json, 'values');
    if (isObject(deviceValues)) {
      message.addFields({ sensor: null, time: getField(message.json, 'ts') }, toFields(deviceValues));
      return;
    }
    let hasOtherFormat = false;
    for (const [sensor, rows] of Object.entries(message.json)) {
      for (const [index, row] of asArray(rows).entries()) {
        // A row with no time holds its values directly.
        const values = getField(row, 'values') ?? row;
        if (isObject(values))
          message.addFields(
            { sensor, time: getField(row, 'ts'), wildcardKeys: [sensor, index] },
            toFields(values),
          );
        else hasOtherFormat = true;
      }
    }
    if (hasOtherFormat) message.rejectFormat(EXAMPLE);
  },

  suggestFilter(levels, { json }) {
    const row = isObject(json) ? asArray(Object.values(json)[0])[0] : undefined;
    const matches =
      levels.join('/') === 'v1/gateway/telemetry' ||
      (getField(row, 'ts') !== undefined && isObject(getField(row, 'values')));
    return matches ? levels.join('/') : null;
  },
};
