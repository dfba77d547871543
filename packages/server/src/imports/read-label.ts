// Splits a heading, or a name in a parameter column, such as "P101-DE rms (in/s)" into sensor, parameter and unit.
import {
  builtInParameter,
  METRIC_PARAMETERS,
  isAccelerationName,
  parseUnit,
  unitsFor,
  type Parameter,
} from '@thrum/domain';
import { normalizeKey } from '../platform/index.ts';

export interface Label {
  sensor: string | null;
  parameter: Parameter | null;
  /** The unit is spelled as in the file. */
  unit: string | null;
  isAcceleration: boolean;
  /** The series is a summary of readings, such as their minimum or mean. */
  isRollup: boolean;
}

/** A label may use the company's sensor codes and declared parameters. */
export interface Vocabulary {
  hasSensor: (code: string) => boolean;
  /** The parameters are keyed by their names in lower case. */
  declared: ReadonlyMap<string, Parameter>;
}

const VELOCITY = '(?:vib(?:ration)?|getaran|振動)?(?:v|vel(?:ocity)?|kecepatan|速度)?';
const withVelocity = (word: string): RegExp =>
  new RegExp(`^(?:${VELOCITY}(?:${word})|(?:${word})${VELOCITY})$`);
/** "Vibration" alone is neither RMS nor peak. */
const PARAMETER_NAMES: [Parameter, RegExp][] = [
  [METRIC_PARAMETERS.temperature, /^(?:temp(?:eratur[ae]?)?|suhu|温度)$/],
  [METRIC_PARAMETERS.rms, withVelocity('rms|実効値')],
  [METRIC_PARAMETERS.peak, withVelocity('peak|pk|puncak|ピーク')],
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

function findParameter(name: string, declared?: Vocabulary['declared']): Parameter | undefined {
  const key = normalizeKey(name);
  return (
    builtInParameter(name) ??
    declared?.get(name.toLowerCase()) ??
    PARAMETER_NAMES.find(([, form]) => form.test(key))?.[0]
  );
}

function splitOffUnit(text: string): [name: string, unit: string | null] {
  const bracketed = BRACKETED_UNIT.exec(text);
  if (bracketed) return [text.slice(0, bracketed.index), bracketed[1]?.trim() ?? null];
  const trailing = TRAILING_UNIT.exec(text);
  // A generated name cannot hold a slash, so it has mm_s for mm/s.
  const unit = trailing?.[1]?.replace(/^(mm|in|m)_?s/i, '$1/s');
  return trailing && unit ? [text.slice(0, trailing.index), unit] : [text, null];
}

function splitSensorAndParameter(
  name: string,
  { hasSensor, declared }: Vocabulary,
): Pick<Label, 'sensor' | 'parameter'> {
  const whole = findParameter(name, declared);
  if (whole) return { sensor: null, parameter: whole };
  if (hasSensor(name)) return { sensor: name, parameter: null };
  const splits = [...name.matchAll(SEPARATORS)].map(({ index, 0: gap }) => ({
    before: name.slice(0, index),
    after: name.slice(index + gap.length),
  }));
  const candidates = splits.flatMap(({ before, after }) => [
    { sensor: before, parameter: findParameter(after, declared) ?? null, isSensorFirst: true },
    { sensor: after, parameter: findParameter(before, declared) ?? null, isSensorFirst: false },
  ]);
  const withKnownSensor = candidates
    .filter(({ sensor }) => hasSensor(sensor))
    .sort((a, b) => b.sensor.length - a.sensor.length);
  // In "Pump 101" the number is no data index, and in "max temperature" the first word is no sensor.
  const withNewSensor = candidates.findLast(
    ({ sensor, parameter, isSensorFirst }, at) =>
      isSensorFirst &&
      parameter &&
      !/\d$/.test(name) &&
      !ROLLUP.test(sensor) &&
      // The longest parameter name wins, except that a lone V may mean "vertical" and stays in the code.
      !candidates
        .slice(0, at)
        .some((other) => other.isSensorFirst && other.parameter && !/[\s_.:/-]v$/i.test(sensor)),
  );
  const { sensor = null, parameter = null } =
    withKnownSensor.find((one) => one.parameter) ??
    withNewSensor ??
    withKnownSensor.find(({ isSensorFirst }) => isSensorFirst) ??
    {};
  return { sensor, parameter };
}

/** `givenUnit` comes from a row or a column of units. */
export function readLabel(text: string, givenUnit: string, vocabulary: Vocabulary): Label {
  const isWhole = vocabulary.hasSensor(text) || vocabulary.declared.has(text.toLowerCase());
  const isRollup = !isWhole && ROLLUP.test(text);
  const [name, written] = isWhole ? [text, null] : splitOffUnit(isRollup ? text.replace(ROLLUP, '') : text);
  const unit = givenUnit.replace(/^[([](.*)[)\]]$|^-$/, '$1') || written;
  const { sensor, parameter } = splitSensorAndParameter(name, vocabulary);

  const own = sensor !== null && vocabulary.hasSensor(sensor) ? name.replace(sensor, '') : name;
  const isVelocity = unitsFor(METRIC_PARAMETERS.rms).some((one) => one === parseUnit(unit ?? ''));
  // A word with a digit or a hyphen, such as G1, is part of a code.
  const words = own.split(/[^\p{L}\p{N}-]+/u).filter((word) => /^\p{L}+$/u.test(word));
  const isAcceleration =
    [unit, written].some((one) => ACCELERATION_UNIT.test(normalizeKey(one ?? ''))) ||
    (!isVelocity && (ACCELERATION_WORD.test(own) || words.some(isAccelerationName)));
  return { sensor, parameter, unit, isAcceleration, isRollup };
}

const EMPTY_VOCABULARY: Vocabulary = { hasSensor: () => false, declared: new Map() };

/** Only built-in parameters count, because a file's columns are classified without the company's sensors. */
export function namesParameter(text: string): boolean {
  return readLabel(text, '', EMPTY_VOCABULARY).parameter !== null;
}
