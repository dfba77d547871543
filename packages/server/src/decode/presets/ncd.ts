// This reads NCD's wireless sensors as its Node-RED library reports them. Their peak fields are accelerations or
// frequencies, so none is read as a peak velocity.
import { groupBy } from '@thrum/domain';
import { withWildcards, type Field, type PresetDecoder } from '../mappings/preset.ts';
import { toCode } from '../mappings/report-builder.ts';
import { getField, isObject } from '../payload-text.ts';
import { REASONS } from '../reasons.ts';

const VELOCITY = /^([xyz])(\d?)_velocity_mm_sec$/i;
/** A sensor with two probes numbers the fields of each. */
const PROBE_NUMBER = /^[sxyz](\d)_/i;
const ADDRESS = /^([\da-f]{2}:?){8}$/i;

function toField(name: string, raw: unknown): Field {
  const axis = VELOCITY.exec(name)?.[1]?.toLowerCase();
  if (axis) return { name, raw, axis, target: { data_index: 101 } };
  return /^s\d_temperature$/i.test(name) ? { name, raw, target: { data_index: 100 } } : { name, raw };
}

export const ncd: PresetDecoder = {
  decode(message) {
    const { json, levels } = message;
    const data = getField(json, 'sensor_data');
    if (!isObject(data)) {
      // A packet with an address but no data reports a sensor's start or settings, which is not an error.
      if (getField(json, 'addr') === undefined) message.rejectFormat('{"addr": …, "sensor_data": {…}}');
      return;
    }
    const address = getField(json, 'addr') ?? levels.find((level) => ADDRESS.test(level));
    const time = getField(json, 'received');
    const radio: Field[] = [
      { name: 'battery_percent', raw: getField(json, 'battery_percent'), target: { data_index: 'battery' } },
      { name: 'rssi', raw: getField(json, 'rssi') },
    ];
    const failed = ['1', '2'].filter((probe) =>
      [json, data].some(
        (part) =>
          (getField(part, 'data', `probe_${probe}_error`) ?? getField(part, `probe_${probe}_error`)) === true,
      ),
    );
    // A sensor whose probes have all failed sends no values, so no field can carry the bad quality.
    if (getField(data, 'error') || failed.length === 2)
      message.reject(REASONS.inField(toCode(address)?.slice(0, 64) ?? 'addr', REASONS.badQuality));
    const probes = groupBy(Object.keys(data), (name) => PROBE_NUMBER.exec(name)?.[1] ?? '');
    for (const [probe, names] of probes) {
      const fields = names.map((name) => ({
        ...toField(name, data[name]),
        isBadQuality: failed.includes(probe),
      }));
      const sensor = probe && typeof address === 'string' ? `${address}.${probe}` : address;
      message.addFields(
        { sensor, time },
        probe || (probes.size === 1 && failed.length === 0) ? [...fields, ...radio] : fields,
      );
    }
  },

  suggestFilter: (levels, { json }) =>
    isObject(getField(json, 'sensor_data')) && getField(json, 'addr') !== undefined
      ? withWildcards(levels, (level) => ADDRESS.test(level))
      : null,
};
