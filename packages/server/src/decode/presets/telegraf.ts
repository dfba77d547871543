// Telegraf's JSON output: one metric, or a batch of them.
import { fieldsOf, listOf, textIn, type PresetDecoder } from '../mappings/preset.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member, readPayload, type Payload } from '../payload-text.ts';

/** The first of these tags names the sensor. */
const SENSOR_TAGS = ['sensor', 'sensor_id', 'device', 'device_id', 'name'];
const SHAPE = MAPPING_REASONS.otherShape('{"fields": {"rms": 3.1}, "tags": {"sensor": "pump-1"}}');

/** Outside the batch format, several metrics stand one to a line. */
function metricsIn({ text, json }: Payload): unknown[] {
  if (json !== undefined || !text.startsWith('{')) return listOf(member(json, 'metrics') ?? json);
  const lines = readPayload(Buffer.from(`[${text.replace(/\}\r?\n\{/g, '},{')}]`));
  return listOf('json' in lines ? lines.json : undefined);
}

export const telegraf: PresetDecoder = {
  read(message) {
    let hasOtherShape = false;
    for (const [place, metric] of metricsIn(message).entries()) {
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
          field.name === 'value' && typeof name === 'string'
            ? { ...field, name }
            : { ...field, names: [field.name, textIn(name) ?? ''] },
        ),
      );
    }
    if (hasOtherShape) message.refuse(message.json === undefined ? MAPPING_REASONS.telegrafFormat : SHAPE);
  },

  filterFor(levels, payload) {
    const [metric] = metricsIn(payload);
    if (!isObject(member(metric, 'fields')) || !isObject(member(metric, 'tags'))) return null;
    return levels[0] === 'telegraf' ? 'telegraf/#' : levels.join('/');
  },
};
