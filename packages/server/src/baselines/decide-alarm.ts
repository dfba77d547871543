import {
  isBeyondLimit,
  runningLevelOf,
  relatedParameters,
  type Findings,
  type Parameter,
} from '@thrum/domain';
import type { AlarmChange, AlarmRules } from '../alarms/index.ts';
import type { Sensor } from '../plant/index.ts';

export interface SeriesFindings {
  parameter: Parameter;
  findings: Findings | undefined;
  /** The series has an active early-warning alarm. */
  isAlarmed: boolean;
}

interface Circumstances {
  sensor: Sensor;
  rules: AlarmRules;
  /** The reading that prompts the decision is live. */
  live: boolean;
  now: number;
}

/** Rounds to three digits, or as many more as it takes to tell the level from the baseline. */
function rounded(level: number, usual: number, digits = 3): { value: number; bound: number } {
  const [value, bound] = [Number(level.toPrecision(digits)), Number(usual.toPrecision(digits))];
  return value === bound && level !== usual ? rounded(level, usual, digits + 1) : { value, bound };
}

/** A departure that has crossed a limit is no longer early, so the limit alarm is enough. */
function hasCrossedLimit({ parameter, findings }: SeriesFindings, { sensor, rules }: Circumstances): boolean {
  if (!findings?.warning || !findings.baseline) return false;
  const rule = rules.limitRule(sensor, parameter);
  const { level: usual } = findings.baseline;
  return (
    isBeyondLimit(runningLevelOf(findings) ?? usual, 'warning', rule) &&
    !isBeyondLimit(usual, 'warning', rule)
  );
}

/** Decides one parameter's early warning from all of its sensor's series. Only a live reading clears it. */
export function decideEarlyWarning(
  about: Parameter,
  all: readonly SeriesFindings[],
  circumstances: Circumstances,
): AlarmChange | null {
  const { sensor, rules, live, now } = circumstances;
  const subject = { companyId: sensor.companyId, kind: 'early-warning', sensor } as const;
  // RMS and peak rise together in one fault, so they share one alarm.
  const group = relatedParameters(about).flatMap(
    (member) => all.find(({ parameter }) => parameter === member) ?? [],
  );
  const alarmed = group.find((one) => one.isAlarmed);
  const { parameter, findings } = group.find((one) => one.findings?.warning) ?? {};
  if (alarmed) return !findings && live ? { ...subject, parameter: alarmed.parameter, severity: null } : null;

  if (parameter === undefined || !findings?.baseline) return null;
  if (rules.isMeantToBeOff(sensor, now) || all.some((one) => hasCrossedLimit(one, circumstances)))
    return null;
  const { level: usual } = findings.baseline;
  return {
    ...subject,
    parameter,
    severity: 'warning',
    ...rounded(runningLevelOf(findings) ?? usual, usual),
  };
}
