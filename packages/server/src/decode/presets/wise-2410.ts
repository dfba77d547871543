// Advantech's WISE-2410. One decoder passes its registers on as whole numbers, and another scales them.
import { decodeNumber } from '../decode-number.ts';
import type { Field, PresetDecoder } from '../mappings/preset.ts';
import { MAPPING_REASONS } from '../mappings/reasons.ts';
import { isObject, member } from '../payload-text.ts';
import { uplinkFilter, uplinkIn } from './lorawan-uplink.ts';

type Kind = 'raw' | 'scaled';

/** By the value of Range. Its next value stands for humidity. */
const TEMPERATURE_UNITS = ['°C', '°F', 'K'];
const AXES = ['x', 'y', 'z'];
/** Hotter than the sensor can be in any unit, unless it is in thousandths. */
const MAX_SCALED_TEMPERATURE = 1000;
const MAX_VOLTS = 100;
const UPLINK_LEVELS = ['up', 'rx'];

function partsIn(decoded: unknown): unknown {
  const candidates = [decoded, member(decoded, 'data'), member(decoded, 'message')];
  return candidates.find((one) =>
    ['TempHumi', 'Accelerometer', 'Device'].some((name) => isObject(member(one, name))),
  );
}

const axisIn = (parts: unknown, axis: string, name: string): unknown =>
  member(parts, 'Accelerometer', `${axis}-Axis`, name);

/** Null where the numbers do not tell. The wrong preset would be out by a factor of 100. */
function kindOf(parts: unknown): Kind | null {
  const temperature = decodeNumber(member(parts, 'TempHumi', 'SenVal'));
  const numbers = [temperature, ...AXES.map((axis) => decodeNumber(axisIn(parts, axis, 'OAVelocity')))];
  if (numbers.some((one) => typeof one === 'number' && !Number.isInteger(one))) return 'scaled';
  return typeof temperature === 'number' && Math.abs(temperature) > MAX_SCALED_TEMPERATURE ? 'raw' : null;
}

function fieldsIn(parts: unknown, kind: Kind): Field[] {
  const scaledBy = (scale: number): { scale?: number } => (kind === 'raw' ? { scale } : {});
  const fields = AXES.map((axis): Field => ({
    name: `${axis.toUpperCase()}-Axis OAVelocity`,
    raw: axisIn(parts, axis, 'OAVelocity'),
    axis,
    means: { data_index: 101, ...scaledBy(0.01) },
  }));
  const unit = TEMPERATURE_UNITS[Number(member(parts, 'TempHumi', 'Range') ?? 0)];
  if (unit)
    fields.push({
      name: 'SenVal',
      raw: member(parts, 'TempHumi', 'SenVal'),
      unit,
      means: { data_index: 100, ...scaledBy(0.001) },
    });
  // On line power it reads 0.
  const battery = decodeNumber(member(parts, 'Device', 'BatteryVolt'));
  if (typeof battery === 'number' && battery !== 0)
    fields.push({
      name: 'BatteryVolt',
      raw: battery,
      unit: battery > MAX_VOLTS ? 'mV' : 'V',
      means: { data_index: 'battery' },
    });
  return fields;
}

export const wise2410 = (kind: Kind): PresetDecoder => ({
  read(message) {
    const uplink = uplinkIn(message.json);
    const parts = partsIn(uplink?.decoded);
    const found = kindOf(parts) ?? kind;
    if (!uplink)
      message.refuse(MAPPING_REASONS.otherShape('{"deviceInfo": …, "object": {…}}, {"uplink_message": {…}}'));
    else if (parts === undefined) {
      if (UPLINK_LEVELS.includes(message.levels.at(-1) ?? '') && !isObject(uplink.decoded))
        message.refuse(MAPPING_REASONS.notDecoded);
    } else if (found !== kind) message.refuse(MAPPING_REASONS.otherScale(`wise-2410-${found}`));
    else message.take(uplink, [...fieldsIn(parts, kind), { name: 'rssi', raw: uplink.rssi }]);
  },

  filterFor(levels, { json }) {
    const parts = partsIn(uplinkIn(json)?.decoded);
    const hasAxes = isObject(member(parts, 'Accelerometer'));
    return hasAxes && (kindOf(parts) ?? 'scaled') === kind ? uplinkFilter(levels) : null;
  },
});
