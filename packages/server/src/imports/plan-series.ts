// Decides where each series of a file goes: what its label says, as the user has corrected it.
import {
  builtInParameter,
  codeProblem,
  METRIC_PARAMETERS,
  METRIC_UNITS,
  parseUnit,
  unitsFor,
  type Parameter,
  type Translatable,
} from '@thrum/domain';
import type { PastSettings } from '@thrum/protocol';
import { looseKey } from '../platform/spreadsheets/cells.ts';
import type { KnownSensors } from './known-sensors.ts';
import { readLabel, type Label } from './read-label.ts';
import { LEFT_OUT, REFUSED } from './reasons.ts';

/** A column of values, or in a long file those of its rows that have one name and unit. */
export interface Source {
  key: string;
  label: string;
  unit: string;
}

export interface SeriesPlan extends Pick<Source, 'key' | 'label'> {
  /** Null where each row names its own. */
  sensor: string | null;
  parameter: Parameter | null;
  unit: string | null;
  leftOut: Translatable | null;
}

const VELOCITIES: (Parameter | null)[] = [METRIC_PARAMETERS.rms, METRIC_PARAMETERS.peak];

export function sensorProblem(code: string, { gone }: KnownSensors): Translatable | null {
  if (code === '') return REFUSED.noSensor;
  if (code.includes('\ufffd')) return REFUSED.garbled;
  return codeProblem(code) ?? (gone.has(code) ? REFUSED.gone : null);
}

/** The parameter under this sensor's own spelling, or why the sensor cannot take it. */
export function parameterOn(
  code: string,
  parameter: Parameter,
  unit: string | null,
  { sensors }: KnownSensors,
): Parameter | Translatable {
  if (builtInParameter(parameter)) return parameter;
  const own = sensors.get(code)?.declared.find(({ name }) => name.toLowerCase() === parameter.toLowerCase());
  if (!own) return REFUSED.undeclared(code, parameter);
  const spelling = (text: string): string => parseUnit(text) ?? looseKey(text);
  return unit && own.unit && spelling(unit) !== spelling(own.unit)
    ? REFUSED.otherUnit(unit, own.unit)
    : own.name;
}

function parameterIn(label: Label, hasSensorColumn: boolean): Parameter | null {
  // Beside a sensor column, "ambient temperature" is no sensor's name, and not the machine's temperature either.
  return label.isRollup || (hasSensorColumn && label.sensor !== null) ? null : label.parameter;
}

export function planSeries(
  source: Source,
  hasSensorColumn: boolean,
  settings: PastSettings,
  known: KnownSensors,
): SeriesPlan {
  const label = readLabel(source.label, source.unit, known);
  const correction = settings.series?.[source.key] ?? {};
  const chosen = correction.parameter && (builtInParameter(correction.parameter) ?? correction.parameter);
  const parameter = chosen === undefined ? parameterIn(label, hasSensorColumn) : chosen;
  const named = correction.sensor ?? (hasSensorColumn ? '' : (label.sensor ?? ''));
  const sensor = named || (hasSensorColumn ? '' : (settings.sensor ?? '')) || null;
  const units = parameter === null ? [] : unitsFor(parameter);
  const written = correction.unit ?? label.unit ?? units[0] ?? null;
  const unit = units.find((one) => one === parseUnit(written ?? ''));

  function whyLeftOut(): Translatable | null {
    if (chosen === null) return LEFT_OUT.byChoice;
    if (label.isAcceleration && (parameter === null || VELOCITIES.includes(parameter)))
      return LEFT_OUT.acceleration;
    if (parameter === null) return label.isRollup ? LEFT_OUT.rollup : LEFT_OUT.unknown;
    if (units.length > 0 && !unit) return LEFT_OUT.unit(written ?? '');
    if (parameter === METRIC_PARAMETERS.sound && written && !/^db/i.test(written))
      return REFUSED.otherUnit(written, METRIC_UNITS.sound);
    if (sensor === null) return hasSensorColumn ? null : LEFT_OUT.noSensor;
    const own = sensorProblem(sensor, known) ?? parameterOn(sensor, parameter, written, known);
    return typeof own === 'string' ? null : own;
  }
  return {
    key: source.key,
    label: source.label,
    sensor,
    parameter,
    unit: unit ?? written,
    leftOut: whyLeftOut(),
  };
}
