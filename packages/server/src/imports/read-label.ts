// What a heading, or a name in a parameter column, says: "P101-DE rms (in/s)" is a sensor, a parameter and a unit.
import {
  builtInParameter,
  METRIC_PARAMETERS,
  isAccelerationName,
  parseUnit,
  unitsFor,
  type Parameter,
} from '@thrum/domain';
import { looseKey } from '../platform/spreadsheets/cells.ts';

export interface Label {
  sensor: string | null;
  parameter: Parameter | null;
  /** As written. */
  unit: string | null;
  isAcceleration: boolean;
  isRollup: boolean;
}

/** The company's own words. */
export interface Vocabulary {
  hasSensor: (code: string) => boolean;
  /** By their names in lower case. */
  declared: ReadonlyMap<string, Parameter>;
}

const VELOCITY = '(?:vib(?:ration)?|getaran|振動)?(?:v|vel(?:ocity)?|kecepatan|速度)?';
const either = (word: string): RegExp => new RegExp(`^(?:${VELOCITY}(?:${word})|(?:${word})${VELOCITY})$`);
/** "Vibration" alone is neither RMS nor peak. */
const NAMES: [Parameter, RegExp][] = [
  [METRIC_PARAMETERS.temperature, /^(?:temp(?:eratur[ae]?)?|suhu|温度)$/],
  [METRIC_PARAMETERS.rms, either('rms|実効値')],
  [METRIC_PARAMETERS.peak, either('peak|pk|puncak|ピーク')],
  [METRIC_PARAMETERS.sound, /^(?:sound(?:level)?|noise|suara|騒音)$/],
  ['battery', /^(?:batt(?:ery)?|baterai|電池)$/],
  ['signal', /^(?:signal|rssi|sinyal)$/],
];

const ROLLUP = /(?:^|[ _.])(?:min|max|mean|avg|average|count|std|sum)$/i;
const BRACKETED_UNIT = /\s*[([（]([^()[\]（）]{1,24})[)\]）]$/;
const TRAILING_UNIT =
  /[ _](°[CF]|℃|℉|deg_?[CF]|[CFK]|(?:mm|in|m)[/_]?s(?:ec)?|ips|dBA?|m?g|m(?:m)?[/_]?s\^?[2²])$/i;
const ACCELERATION_UNIT = /^(?:m?gs?|ge|(?:mm?|in)s2)(?:rms|pk|peak)?$/;
const ACCELERATION_WORD = /accel|percepatan|akselerasi|beschleunigung|加速度/i;
const SEPARATORS = /[\s_.:/-]+/g;

function parameterNamed(name: string, declared?: Vocabulary['declared']): Parameter | undefined {
  const key = looseKey(name);
  return (
    builtInParameter(name) ??
    declared?.get(name.toLowerCase()) ??
    NAMES.find(([, form]) => form.test(key))?.[0]
  );
}

function withoutUnit(text: string): [name: string, unit: string | null] {
  const bracketed = BRACKETED_UNIT.exec(text);
  if (bracketed) return [text.slice(0, bracketed.index), bracketed[1]?.trim() ?? null];
  const trailing = TRAILING_UNIT.exec(text);
  // A name that a program gave has no room for a slash.
  const unit = trailing?.[1]?.replace(/^(mm|in|m)_?s/i, '$1/s');
  return trailing && unit ? [text.slice(0, trailing.index), unit] : [text, null];
}

function partsOf(name: string, { hasSensor, declared }: Vocabulary): Pick<Label, 'sensor' | 'parameter'> {
  const whole = parameterNamed(name, declared);
  if (whole) return { sensor: null, parameter: whole };
  if (hasSensor(name)) return { sensor: name, parameter: null };
  const splits = [...name.matchAll(SEPARATORS)].map(({ index, 0: gap }) => ({
    before: name.slice(0, index),
    after: name.slice(index + gap.length),
  }));
  const readings = splits.flatMap(({ before, after }) => [
    { sensor: before, parameter: parameterNamed(after, declared) ?? null, isFirst: true },
    { sensor: after, parameter: parameterNamed(before, declared) ?? null, isFirst: false },
  ]);
  const known = readings
    .filter(({ sensor }) => hasSensor(sensor))
    .sort((a, b) => b.sensor.length - a.sensor.length);
  // "Pump 101" is a pump, and "max temperature" has no sensor.
  const fresh = readings.findLast(
    ({ sensor, parameter, isFirst }, at) =>
      isFirst &&
      parameter &&
      !/\d$/.test(name) &&
      !ROLLUP.test(sensor) &&
      // The longest name wins, but a lone V is as likely to be "vertical", and part of the code.
      !readings
        .slice(0, at)
        .some((other) => other.isFirst && other.parameter && !/[\s_.:/-]v$/i.test(sensor)),
  );
  const { sensor = null, parameter = null } =
    known.find((one) => one.parameter) ?? fresh ?? known.find(({ isFirst }) => isFirst) ?? {};
  return { sensor, parameter };
}

/** `givenUnit` is from a row or a column of units. */
export function readLabel(text: string, givenUnit: string, vocabulary: Vocabulary): Label {
  const isWhole = vocabulary.hasSensor(text) || vocabulary.declared.has(text.toLowerCase());
  const isRollup = !isWhole && ROLLUP.test(text);
  const [name, written] = isWhole ? [text, null] : withoutUnit(isRollup ? text.replace(ROLLUP, '') : text);
  const unit = givenUnit.replace(/^[([](.*)[)\]]$|^-$/, '$1') || written;
  const { sensor, parameter } = partsOf(name, vocabulary);

  const own = sensor !== null && vocabulary.hasSensor(sensor) ? name.replace(sensor, '') : name;
  const isVelocity = unitsFor(METRIC_PARAMETERS.rms).some((one) => one === parseUnit(unit ?? ''));
  // A word with a digit or a hyphen, such as G1, is part of a code.
  const words = own.split(/[^\p{L}\p{N}-]+/u).filter((word) => /^\p{L}+$/u.test(word));
  const isAcceleration =
    [unit, written].some((one) => ACCELERATION_UNIT.test(looseKey(one ?? ''))) ||
    (!isVelocity && (ACCELERATION_WORD.test(own) || words.some(isAccelerationName)));
  return { sensor, parameter, unit, isAcceleration, isRollup };
}

const NO_WORDS: Vocabulary = { hasSensor: () => false, declared: new Map() };

/** Whether it names a parameter that every sensor has. */
export function namesParameter(text: string): boolean {
  return readLabel(text, '', NO_WORDS).parameter !== null;
}
