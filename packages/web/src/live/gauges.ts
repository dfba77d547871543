import {
  distinctFormat,
  type Grade,
  gradeParameter,
  gradeValue,
  healthParameters,
  isEvaluatedAsT1,
  type Limits,
  type Metric,
  METRIC_PARAMETERS,
  METRIC_UNITS,
  metricOf,
  needsEveryMetric,
  type Parameter,
  type SensorProfile,
  toParameter,
  unitOf,
} from '@thrum/domain';
import i18next from 'i18next';
import { useTranslation } from 'react-i18next';
import { formatExact, formatValue } from '../format/number.ts';

export const SHOWN_METRICS = ['temperature', 'peak', 'rms'] as const;

const DEVICE_PARAMETERS = ['battery', 'signal'];

/** A gauge is one parameter that a sensor measures, with its unit and limits. */
export interface Gauge {
  parameter: Parameter;
  /** Links use this name: the metric's if there is one, and otherwise the parameter's. */
  name: string;
  metric: Metric | undefined;
  unit: string;
  limits: Limits | undefined;
  /** The declared minimum and maximum are set only if they affect the status. */
  range: { min: number; max: number } | undefined;
  /** A `health` gauge sets the status, `sound` only has limits, and `device` is about the sensor instead of the machine. */
  role: 'health' | 'sound' | 'device';
  /** An expected gauge is shown even before it has a reading. */
  expected: boolean;
}

function readGauges(profile: SensorProfile): Gauge[] {
  const isT1 = isEvaluatedAsT1(profile);
  const graded = healthParameters(profile);
  const declared = new Map(profile.declared.map((one) => [toParameter(one.name), one]));
  const shown: Parameter[] = SHOWN_METRICS.map((metric) => METRIC_PARAMETERS[metric]);
  const expected = [
    ...(needsEveryMetric(profile) ? shown : []),
    ...(isT1 && profile.mapped ? [] : declared.keys()),
  ];

  return [
    ...new Set([...expected, ...shown, ...declared.keys(), METRIC_PARAMETERS.sound, ...DEVICE_PARAMETERS]),
  ].map((parameter) => {
    const metric = metricOf(parameter);
    const own = declared.get(parameter);
    const role = graded.includes(parameter) ? 'health' : metric ? 'sound' : 'device';
    const ownUnit = own?.unit ?? '';
    return {
      parameter,
      name: metric ?? parameter,
      metric,
      unit: metric ? METRIC_UNITS[metric] : ownUnit || unitOf(parameter),
      limits: metric && profile.thresholds[metric],
      range: role === 'health' && !isT1 ? own : undefined,
      role,
      expected: expected.includes(parameter),
    };
  });
}

const cache = new WeakMap<SensorProfile, Gauge[]>();

/** Lists all that a sensor with this profile may send, in display order. Every frame needs this, so it is cached. */
export function gaugesOf(profile: SensorProfile): Gauge[] {
  const gauges = cache.get(profile) ?? readGauges(profile);
  cache.set(profile, gauges);
  return gauges;
}

export function gradeReading(
  { parameter, role, limits }: Gauge,
  value: number,
  profile: SensorProfile,
): Grade {
  if (role === 'health') return gradeParameter(parameter, value, profile);
  return limits ? gradeValue(value, limits) : 'Good';
}

export interface Bound {
  grade: Exclude<Grade, 'Good'>;
  side: 'above' | 'below';
  value: number;
  /** This is true for a declared minimum or maximum, and false for a fault threshold. */
  declared: boolean;
}

/** Lists the bounds beyond which a reading is no longer Good, the milder grade first. */
export function boundsOf({ limits, range }: Gauge): Bound[] {
  const bounds: Bound[] = [];
  if (limits) {
    bounds.push(
      { grade: 'Satisfactory', side: 'above', value: limits.maxSat, declared: false },
      { grade: 'Unsatisfactory', side: 'above', value: limits.maxUnsat, declared: false },
    );
  }
  if (range) {
    bounds.push(
      { grade: 'Unsatisfactory', side: 'below', value: range.min, declared: true },
      { grade: 'Unsatisfactory', side: 'above', value: range.max, declared: true },
    );
  }
  return bounds;
}

export function isBeyond(value: number, bound: Bound): boolean {
  return bound.side === 'above' ? value > bound.value : value < bound.value;
}

/** A value that is just beyond a limit gets more digits, so that it does not look equal to that limit. */
export function formatReading(value: number, gauge: Gauge, language: string): string {
  const usual = (number: number): string => formatValue(number, gauge.metric, language);
  const passed = boundsOf(gauge)
    .filter((bound) => isBeyond(value, bound))
    .at(-1);
  return passed ? distinctFormat([value], passed.value, usual, language)(value) : usual(value);
}

/** A declared parameter keeps the name that its user gave it, in every language. */
export function useGaugeName(): (gauge: Gauge) => string {
  const { t } = useTranslation('status');
  return ({ metric, name }) => {
    if (name === 'battery' || name === 'signal') return t(`metricName.${name}`);
    return metric ? t(`metricName.${metric}`) : name;
  };
}

export function withUnit(value: number | string, { unit }: Gauge): string {
  return `${typeof value === 'number' ? formatExact(value, i18next.language) : value} ${unit}`.trim();
}
