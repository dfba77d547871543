// Telegraf's JSON output has one metric, or a batch of them.
import { msg } from '@thrum/domain';
import { asArray, asString, toFields, type PresetDecoder } from '../mappings/preset.ts';
import { getField, isObject, readPayload, type Payload } from '../payload-text.ts';

/** The first of these tags names the sensor. */
const SENSOR_TAGS = ['sensor', 'sensor_id', 'device', 'device_id', 'name'];
const EXAMPLE = '{"fields": {"rms": 3.1}, "tags": {"sensor": "pump-1"}}';

/** Without its batch format, Telegraf writes several metrics one to a line. */
function listMetrics({ text, json }: Payload): unknown[] {
  if (json !== undefined || !text.startsWith('{')) return asArray(getField(json, 'metrics') ?? json);
  const lines = readPayload(Buffer.from(`[${text.replace(/\}\r?\n\{/g, '},{')}]`));
  return asArray('json' in lines ? lines.json : undefined);
}

export const telegraf: PresetDecoder = {
  decode(message) {
    let hasOtherFormat = false;
    for (const [index, metric] of listMetrics(message).entries()) {
      const [values, tags, name] = [
        getField(metric, 'fields'),
        getField(metric, 'tags'),
        getField(metric, 'name'),
      ];
      if (!isObject(values)) {
        hasOtherFormat = true;
        continue;
      }
      const sensor = SENSOR_TAGS.map((tag) => getField(tags, tag)).find((found) => found !== undefined);
      message.addFields(
        {
          sensor,
          gateway: getField(tags, 'host'),
          time: getField(metric, 'timestamp'),
          wildcardKeys: [index],
        },
        // If a field is just called "value", the metric's name says what is measured.
        toFields(values).map((field) =>
          field.name === 'value' && typeof name === 'string'
            ? { ...field, name }
            : { ...field, names: [field.name, asString(name) ?? ''] },
        ),
      );
    }
    if (message.json === undefined && hasOtherFormat)
      message.reject(msg('server-rejections:mapping.telegrafNotJson'));
    else if (hasOtherFormat) message.rejectFormat(EXAMPLE);
  },

  suggestFilter(levels, payload) {
    const [metric] = listMetrics(payload);
    if (!isObject(getField(metric, 'fields')) || !isObject(getField(metric, 'tags'))) return null;
    return levels[0] === 'telegraf' ? 'telegraf/#' : levels.join('/');
  },
};
