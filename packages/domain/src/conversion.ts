// Other makers' units, and how they become Thrum's: °C and mm/s.
import { METRIC_PARAMETERS, type Parameter } from './parameters.ts';

export const TEMPERATURE_UNITS = ['°C', '°F', 'K'] as const;
const VELOCITY_UNITS = ['mm/s', 'in/s', 'm/s'] as const;
const BATTERY_UNITS = ['%', 'V', 'mV'] as const;

export type Unit = (typeof TEMPERATURE_UNITS | typeof VELOCITY_UNITS | typeof BATTERY_UNITS)[number];

const CONVERSIONS: Record<Unit, (value: number) => number> = {
  '°C': (value) => value,
  '°F': (value) => (value - 32) / 1.8,
  K: (value) => value - 273.15,
  'mm/s': (value) => value,
  'in/s': (value) => value * 25.4,
  'm/s': (value) => value * 1000,
  '%': (value) => value,
  V: (value) => value,
  mV: (value) => value / 1000,
};

const SPELLINGS: [Unit, RegExp][] = [
  ['°C', /^((°|o|deg(rees?|\.)?)?c|cel(sius)?)$/],
  ['°F', /^((°|o|deg(rees?|\.)?)?f|fahrenheit)$/],
  ['K', /^(°?k|kelvin)$/],
  ['mm/s', /^mm\/s(ec)?$/],
  ['in/s', /^(in(ch)?\/s(ec)?|ips)$/],
  ['m/s', /^m\/s(ec)?$/],
  ['%', /^(%|%el|percent)$/],
  ['V', /^(v|volts?)$/],
  ['mV', /^mv$/],
];

const UNITS_OF = new Map<Parameter, readonly Unit[]>([
  [METRIC_PARAMETERS.temperature, TEMPERATURE_UNITS],
  [METRIC_PARAMETERS.rms, VELOCITY_UNITS],
  [METRIC_PARAMETERS.peak, VELOCITY_UNITS],
  ['battery', BATTERY_UNITS],
]);

/** The units that this parameter can be converted from, its own first. None for one that is stored as sent. */
export function unitsFor(parameter: Parameter): readonly Unit[] {
  return UNITS_OF.get(parameter) ?? [];
}

/** The unit that this text spells, such as degF or ips. */
export function unitNamed(text: string): Unit | undefined {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]/g, '')
    .replace(/(?<=s|sec)\(?(rms|pk|peak)\)?$/, '');
  return SPELLINGS.find(([, spelling]) => spelling.test(plain))?.[0];
}

/** Without the error that binary arithmetic leaves in the last digits: 47.5, not 47.49999999999999. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** Undefined if the unit is not one of the parameter's: no acceleration passes for a velocity. */
export function toThrumUnit(parameter: Parameter, value: number, unit: string): number | undefined {
  const known = unitNamed(unit);
  if (!known || !unitsFor(parameter).includes(known)) return undefined;
  const converted = CONVERSIONS[known](value);
  return converted === value ? value : Number(converted.toFixed(9));
}

const wordIn = (words: string): RegExp => new RegExp(`(^|[^a-z])(${words})($|[^a-z])`);
const PER_SECOND_SQUARED = wordIn(String.raw`(mm?|in)[ _/p]s(ec)?\^?[2²]`);
const VELOCITY = wordIn('[a-z]*veloc[a-z]*|[xyz]?vel[a-z]*|[a-z]?mm(p?s(ec)?)?|ips');
const V_FOR_VELOCITY = wordIn('v[ _]?(rms|peak)');
const ACCELERATION = wordIn('acc|accel[a-z]*|(rms|peak|max)?m?g|grms');
/** Narrower, since a parent is often a machine, such as G1, MG-2 or ACC3. */
const ACCELERATION_GROUP = wordIn(
  String.raw`acc(?![ _-]?\d)|accel[a-z]*|(rms|peak|max|vib[a-z]*)[ _-]?m?g|grms|^m?g$`,
);

/**
 * Whether a field's name, such as x_max_ACC_G or Peakmg, says that it holds an acceleration. Where it says
 * nothing, the nearest of its parents that does decides: accel_g.x is one, and Accelerometer.OAVelocity is not.
 */
export function isAcceleration(name: string, parentsNearestFirst: readonly string[]): boolean {
  for (const [place, one] of [name, ...parentsNearestFirst].entries()) {
    const words = one
      .slice(0, 200)
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase();
    if (PER_SECOND_SQUARED.test(words)) return true;
    if (VELOCITY.test(words)) return false;
    if ((place === 0 ? ACCELERATION : ACCELERATION_GROUP).test(words)) return true;
    if (V_FOR_VELOCITY.test(words)) return false;
  }
  return false;
}

export const namesAcceleration = (name: string): boolean => isAcceleration(name, []);
