// ThingsBoard's gateway API: each device's name, with a list of its rows.
import { fieldsOf, listOf, type PresetDecoder } from '../mappings/preset.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member } from '../payload-text.ts';

const SHAPE = MAPPING_REASONS.otherShape('{"Pump 1": [{"ts": …, "values": {"temperature": 47.5}}]}');

export const thingsboardGateway: PresetDecoder = {
  read(message) {
    if (!isObject(message.json)) {
      message.refuse(SHAPE);
      return;
    }
    // A single device's own form names no sensor.
    const own = member(message.json, 'values');
    if (isObject(own)) {
      message.take({ sensor: null, time: member(message.json, 'ts') }, fieldsOf(own));
      return;
    }
    let hasOtherShape = false;
    for (const [sensor, rows] of Object.entries(message.json)) {
      for (const [place, row] of listOf(rows).entries()) {
        // A row with no time is its values alone.
        const values = member(row, 'values') ?? row;
        if (isObject(values))
          message.take({ sensor, time: member(row, 'ts'), bindings: [sensor, place] }, fieldsOf(values));
        else hasOtherShape = true;
      }
    }
    if (hasOtherShape) message.refuse(SHAPE);
  },

  filterFor(levels, { json }) {
    const row = isObject(json) ? listOf(Object.values(json)[0])[0] : undefined;
    const isLike =
      levels.join('/') === 'v1/gateway/telemetry' ||
      (member(row, 'ts') !== undefined && isObject(member(row, 'values')));
    return isLike ? levels.join('/') : null;
  },
};
