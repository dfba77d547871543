// Tasmota's telemetry: an object for each probe, a local time, and one unit for every temperature.
import { fieldsOf, textIn, withWildcards, type Format } from '../mappings/format.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member, statusIn } from '../payload-text.ts';

const PREFIXES = ['tele', 'stat'];
/** The module's own chip, which is always warm. */
const NOT_A_PROBE = /^ESP32$/i;
const NUMBERED_TEMPERATURE = /^temperature(\d+)$/i;

/** Its topics are tele/{device}/SENSOR, or {device}/tele/SENSOR. */
const placeOfDevice = (levels: string[]): number =>
  levels.slice(0, -1).findLastIndex((level) => !PREFIXES.includes(level));

export const tasmota: Format = {
  read(message) {
    const gateway = message.levels[placeOfDevice(message.levels)];
    if (message.levels.at(-1) === 'LWT') {
      message.status(gateway, statusIn(message));
      return;
    }
    const json = member(message.json, 'StatusSNS') ?? message.json;
    if (!isObject(json)) {
      message.refuse(MAPPING_REASONS.otherShape('{"Time": …, "DS18B20": {"Temperature": 47.5}}'));
      return;
    }
    const [time, unit] = [member(json, 'Time'), textIn(member(json, 'TempUnit'))];
    for (const [probe, values] of Object.entries(json)) {
      if (!isObject(values) || NOT_A_PROBE.test(probe) || probe === 'Wifi') continue;
      const sensor = textIn(member(values, 'Id')) ?? `${gateway ?? 'tasmota'}.${probe}`;
      for (const field of fieldsOf(values)) {
        const input = NUMBERED_TEMPERATURE.exec(field.name)?.[1];
        const origin = { sensor: input ? `${sensor}.${input}` : sensor, gateway, time, bindings: [probe] };
        const isTemperature = input !== undefined || /^temperature$/i.test(field.name);
        message.take(origin, [isTemperature ? { ...field, unit, means: { data_index: 100 } } : field]);
      }
    }
  },

  filterFor: (levels, { json }) =>
    levels.at(-1) === 'SENSOR' && member(json, 'Time') !== undefined
      ? withWildcards(levels, (_level, place) => place === placeOfDevice(levels))
      : null,
};
