// Tasmota's telemetry: an object for each probe, a local time, and one unit for every temperature.
import { toParameter } from '@thrum/domain';
import {
  fieldsOf,
  textIn,
  withWildcards,
  type Field,
  type PresetDecoder,
  type PresetMessage,
} from '../mappings/preset.ts';
import { targetNamed } from '../mappings/report-builder.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member, statusIn, type Fields } from '../payload-text.ts';

const PREFIXES = ['tele', 'stat'];
/** The module's own chip, which is always warm, and its network. */
const NOT_A_PROBE = /^(ESP32|Wifi)$/i;
/** Thermocouple and infrared boards have their own names for it. */
const TEMPERATURE = /^(?:temperature(\d*)|probetemperature|objtmp)$/i;
const OF_ZIGBEE = new Map([
  ['batterypercentage', 'battery'],
  ['linkquality', 'signal'],
]);

/** Its topics are tele/{device}/SENSOR, or {device}/tele/SENSOR. */
const placeOfDevice = (levels: string[]): number =>
  levels.slice(0, -1).findLastIndex((level) => !PREFIXES.includes(level));

const objectsIn = (json: Fields): [string, Fields][] =>
  Object.entries(json).filter((entry): entry is [string, Fields] => isObject(entry[1]));

/** A Zigbee bridge passes its devices' temperatures on in °C, whatever its own unit. */
function readZigbee(message: PresetMessage, devices: Fields, gateway: string, time: unknown): void {
  for (const [key, values] of objectsIn(devices)) {
    const fields = fieldsOf(values).map((field): Field => {
      const data_index = OF_ZIGBEE.get(field.name.toLowerCase());
      return data_index ? { ...field, means: { data_index } } : field;
    });
    const sensor = `${gateway}.${textIn(member(values, 'Name')) ?? key}`;
    message.take({ sensor, gateway, time, bindings: [key], needsMeasurement: true }, fields);
  }
}

export const tasmota: PresetDecoder = {
  read(message) {
    const gateway = message.levels[placeOfDevice(message.levels)] ?? 'tasmota';
    if (message.levels.at(-1) === 'LWT') {
      message.status(gateway, statusIn(message));
      return;
    }
    const json = member(message.json, 'StatusSNS') ?? message.json;
    if (!isObject(json)) {
      message.refuse(MAPPING_REASONS.otherShape('{"Time": …, "DS18B20": {"Temperature": 47.5}}'));
      return;
    }
    const [time, unit] = [member(json, 'Epoch') ?? member(json, 'Time'), textIn(member(json, 'TempUnit'))];
    for (const [probe, values] of objectsIn(json)) {
      if (probe === 'ZbReceived') readZigbee(message, values, gateway, time);
      if (probe === 'ZbReceived' || NOT_A_PROBE.test(probe)) continue;
      const sensor = textIn(member(values, 'Id')) || `${gateway}.${probe}`;
      const isBad = Number(member(values, 'Error')) > 0;
      for (const field of fieldsOf(values)) {
        const [isTemperature, input] = TEMPERATURE.exec(field.name) ?? [];
        const means = targetNamed(message.options, field.name) ?? (isTemperature && { data_index: 100 });
        const origin = { sensor: input ? `${sensor}.${input}` : sensor, gateway, time, bindings: [probe] };
        const hasUnit = means && toParameter(means.data_index) === '100';
        message.take(origin, [{ ...field, isBad, ...(hasUnit && { unit, means }) }]);
      }
    }
  },

  filterFor: (levels, { json }) =>
    levels.at(-1) === 'SENSOR' && (member(json, 'Time') ?? member(json, 'ZbReceived')) !== undefined
      ? withWildcards(levels, (_level, place) => place === placeOfDevice(levels))
      : null,
};
