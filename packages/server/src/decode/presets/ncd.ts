// NCD's wireless sensors, as its Node-RED library reports them. Their peaks are accelerations or frequencies.
import { groupBy } from '@thrum/domain';
import { withWildcards, type Field, type PresetDecoder } from '../mappings/preset.ts';
import { codeIn } from '../mappings/report-builder.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member } from '../payload-text.ts';
import { REASONS } from '../reasons.ts';

const VELOCITY = /^([xyz])(\d?)_velocity_mm_sec$/i;
/** A sensor with two probes numbers the fields of each. */
const OF_PROBE = /^[sxyz](\d)_/i;
const ADDRESS = /^([\da-f]{2}:?){8}$/i;

function fieldOf(name: string, raw: unknown): Field {
  const axis = VELOCITY.exec(name)?.[1]?.toLowerCase();
  if (axis) return { name, raw, axis, means: { data_index: 101 } };
  return /^s\d_temperature$/i.test(name) ? { name, raw, means: { data_index: 100 } } : { name, raw };
}

export const ncd: PresetDecoder = {
  read(message) {
    const { json, levels } = message;
    const data = member(json, 'sensor_data');
    if (!isObject(data)) {
      // Other kinds of packet tell of a sensor's start or settings.
      if (member(json, 'addr') === undefined)
        message.refuse(MAPPING_REASONS.otherShape('{"addr": …, "sensor_data": {…}}'));
      return;
    }
    const address = member(json, 'addr') ?? levels.find((level) => ADDRESS.test(level));
    const time = member(json, 'received');
    const radio: Field[] = [
      { name: 'battery_percent', raw: member(json, 'battery_percent'), means: { data_index: 'battery' } },
      { name: 'rssi', raw: member(json, 'rssi') },
    ];
    const failed = ['1', '2'].filter((probe) =>
      [json, data].some(
        (part) =>
          (member(part, 'data', `probe_${probe}_error`) ?? member(part, `probe_${probe}_error`)) === true,
      ),
    );
    // With no probe left, it sends no values.
    if (member(data, 'error') || failed.length === 2)
      message.refuse(REASONS.inField(codeIn(address)?.slice(0, 64) ?? 'addr', MAPPING_REASONS.badQuality));
    const probes = groupBy(Object.keys(data), (name) => OF_PROBE.exec(name)?.[1] ?? '');
    for (const [probe, names] of probes) {
      const fields = names.map((name) => ({ ...fieldOf(name, data[name]), isBad: failed.includes(probe) }));
      const sensor = probe && typeof address === 'string' ? `${address}.${probe}` : address;
      message.take(
        { sensor, time },
        probe || (probes.size === 1 && failed.length === 0) ? [...fields, ...radio] : fields,
      );
    }
  },

  filterFor: (levels, { json }) =>
    isObject(member(json, 'sensor_data')) && member(json, 'addr') !== undefined
      ? withWildcards(levels, (level) => ADDRESS.test(level))
      : null,
};
