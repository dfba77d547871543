// Zigbee2MQTT: a flat object under {base topic}/{friendly name}.
import { fieldsOf, type PresetDecoder } from '../mappings/preset.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member, statusIn } from '../payload-text.ts';

/** Levels under a device's topic that carry no measurement. */
const COMMANDS = ['set', 'get', 'availability'];

/** The base topic is one level, unless a later one is named as the usual one is. */
const baseLength = (levels: string[]): number =>
  Math.max(
    0,
    levels.slice(0, -1).findIndex((level) => /^(zigbee2mqtt|z2m)/i.test(level)),
  ) + 1;

export const zigbee2mqtt: PresetDecoder = {
  read(message) {
    const { json, levels } = message;
    const gateway = levels.slice(0, baseLength(levels)).join('/');
    const name = levels.slice(baseLength(levels));
    if (name.join('/') === 'bridge/state') message.status(gateway, statusIn(message));
    if (name[0] === 'bridge' || name.slice(1).some((level) => COMMANDS.includes(level))) return;
    if (!isObject(json)) {
      message.refuse(MAPPING_REASONS.otherShape('{"temperature": 31.4, "linkquality": 120}'));
      return;
    }
    const fields = fieldsOf(json).map((field) =>
      /^linkquality$/i.test(field.name) ? { ...field, means: { data_index: 'signal' } } : field,
    );
    // A switch or a lamp has a link quality too, and is no sensor of Thrum's.
    message.take(
      { sensor: name.join('/'), gateway, time: member(json, 'last_seen'), needsMeasurement: true },
      fields,
    );
  },

  filterFor: (levels, { json }) =>
    levels.length > 1 && member(json, 'linkquality') !== undefined
      ? `${levels.slice(0, baseLength(levels)).join('/')}/#`
      : null,
};
