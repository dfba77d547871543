import {
  assessHealth,
  gradeValue,
  HEALTH_METRICS,
  worstOf,
  type Grade,
  type HealthStatus,
  type HealthReason,
} from './health.ts';
import { builtInParameter, METRIC_PARAMETERS, toParameter, type Parameter } from './parameters.ts';
import type { Thresholds } from './thresholds.ts';

/** A parameter that a user has given a sensor, with the range in which it is healthy. */
export interface DeclaredParameter {
  name: string;
  unit: string;
  min: number;
  max: number;
}

export interface SensorProfile {
  type: string;
  declared: readonly DeclaredParameter[];
  thresholds: Thresholds;
  /** A mapping feeds it, so it may have no way to send all three metrics. */
  mapped?: boolean;
}

export interface SensorHealth {
  status: HealthStatus;
  reason: HealthReason;
  /** The parameters that the reason is about. */
  parameters: Parameter[];
}

const NEVER_HEALTH = ['sound', 'battery', 'signal'];
const T1_PARAMETERS: Parameter[] = HEALTH_METRICS.map((metric) => METRIC_PARAMETERS[metric]);
const VIBRATION: Parameter[] = [METRIC_PARAMETERS.rms, METRIC_PARAMETERS.peak];

function declaredForHealth({ declared }: SensorProfile): Parameter[] {
  return declared
    .map(({ name }) => toParameter(name))
    .filter((parameter) => !NEVER_HEALTH.includes(parameter));
}

/** A T1 sensor answers to its thresholds alone. One that declares something else answers to its ranges too. */
export function isJudgedAsT1(profile: SensorProfile): boolean {
  const declared = declaredForHealth(profile);
  return (
    declared.length === 0 ||
    (profile.type === 'T1' && declared.every((parameter) => builtInParameter(parameter)))
  );
}

/** Whether any missing or zero metric leaves it without a status. */
export const needsEveryMetric = (profile: SensorProfile): boolean => isJudgedAsT1(profile) && !profile.mapped;

/** The parameters whose values can set this sensor's status. */
export function healthParameters(profile: SensorProfile): Parameter[] {
  return isJudgedAsT1(profile)
    ? T1_PARAMETERS
    : [...new Set([...T1_PARAMETERS, ...declaredForHealth(profile)])];
}

/** Outside its declared range a value is Unsatisfactory. The T1 metrics answer to their thresholds as well. */
export function gradeParameter(parameter: Parameter, value: number, profile: SensorProfile): Grade {
  const range = isJudgedAsT1(profile)
    ? undefined
    : profile.declared.find(({ name }) => toParameter(name) === parameter);
  if (range && (value < range.min || value > range.max)) return 'Unsatisfactory';
  const metric = HEALTH_METRICS.find((one) => METRIC_PARAMETERS[one] === parameter);
  return metric ? gradeValue(value, profile.thresholds[metric]) : 'Good';
}

/** The one rule by which browser and server judge any sensor, from its latest value of each parameter. */
export function assessSensor(
  valueOf: (parameter: Parameter) => number | undefined,
  profile: SensorProfile,
): SensorHealth {
  if (needsEveryMetric(profile)) {
    const values = Object.fromEntries(
      HEALTH_METRICS.map((metric) => [metric, valueOf(METRIC_PARAMETERS[metric])]),
    );
    const { status, reason, metrics } = assessHealth(values, profile.thresholds);
    return { status, reason, parameters: metrics.map((metric) => METRIC_PARAMETERS[metric]) };
  }
  const supplied = healthParameters(profile).filter((parameter) => Number.isFinite(valueOf(parameter)));
  if (supplied.length === 0)
    return {
      status: '-',
      reason: 'missing',
      parameters: isJudgedAsT1(profile) ? T1_PARAMETERS : declaredForHealth(profile),
    };
  // No running machine is perfectly still: it has stopped, or its sensor has failed.
  const zero = VIBRATION.filter((parameter) => valueOf(parameter) === 0);
  if (zero.length > 0) return { status: '-', reason: 'zero', parameters: zero };
  const { status, reason, items } = worstOf(supplied, (parameter) =>
    gradeParameter(parameter, valueOf(parameter) ?? NaN, profile),
  );
  return { status, reason, parameters: items };
}
