// Telegraf's JSON output: one metric, or a batch of them.
import { fieldsOf, listOf, type Format } from '../mappings/format.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member } from '../payload-text.ts';

/** The first of these tags names the sensor. */
const SENSOR_TAGS = ['sensor', 'sensor_id', 'device', 'device_id', 'name'];
const SHAPE = MAPPING_REASONS.otherShape('{"fields": {"rms": 3.1}, "tags": {"sensor": "pump-1"}}');

const metricsIn = (json: unknown): unknown[] => listOf(member(json, 'metrics') ?? json);

export const telegraf: Format = {
  read(message) {
    let hasOtherShape = false;
    for (const [place, metric] of metricsIn(message.json).entries()) {
      const [values, tags, name] = [member(metric, 'fields'), member(metric, 'tags'), member(metric, 'name')];
      if (!isObject(values)) {
        hasOtherShape = true;
        continue;
      }
      const sensor = SENSOR_TAGS.map((tag) => member(tags, tag)).find((found) => found !== undefined);
      message.take(
        { sensor, gateway: member(tags, 'host'), time: member(metric, 'timestamp'), bindings: [place] },
        // A metric with one value says what that is by its own name.
        fieldsOf(values).map((field) =>
          field.name === 'value' && typeof name === 'string' ? { ...field, name } : field,
        ),
      );
    }
    if (hasOtherShape) message.refuse(SHAPE);
  },

  filterFor(levels, { json }) {
    const [metric] = metricsIn(json);
    if (!isObject(member(metric, 'fields')) || !isObject(member(metric, 'tags'))) return null;
    return levels[0] === 'telegraf' ? 'telegraf/#' : levels.join('/');
  },
};
