import { isBeyondLimit, levelOf, relatedParameters, type Findings, type Parameter } from '@thrum/domain';
import type { AlarmChange } from '../alarms/alarm-change.ts';
import type { CompanyRules } from '../alarms/company-rules.ts';
import type { Sensor } from '../pipeline/state/plant-state.ts';

export interface Standing {
  parameter: Parameter;
  findings: Findings | undefined;
  /** It has an active early-warning alarm. */
  alarmed: boolean;
}

interface Moment {
  sensor: Sensor;
  rules: CompanyRules;
  /** Of the reading that it is decided on. */
  live: boolean;
  now: number;
}

/** Three digits, or as many more as it takes to tell the level from the baseline. */
function rounded(level: number, usual: number, digits = 3): { value: number; bound: number } {
  const [value, bound] = [Number(level.toPrecision(digits)), Number(usual.toPrecision(digits))];
  return value === bound && level !== usual ? rounded(level, usual, digits + 1) : { value, bound };
}

/** A departure that has crossed a limit is no longer early, and the limit alarm speaks for it. */
function hasCrossedLimit({ parameter, findings }: Standing, { sensor, rules }: Moment): boolean {
  if (!findings?.warning || !findings.baseline) return false;
  const rule = rules.limitRule(sensor, parameter);
  const { level: usual } = findings.baseline;
  return isBeyondLimit(levelOf(findings) ?? usual, 'warning', rule) && !isBeyondLimit(usual, 'warning', rule);
}

/** What becomes of one parameter's alarm, given all of its sensor's series. Only a live reading clears it. */
export function earlyAlarmChange(
  about: Parameter,
  all: readonly Standing[],
  moment: Moment,
): AlarmChange | null {
  const { sensor, rules, live, now } = moment;
  const subject = { companyId: sensor.companyId, kind: 'early-warning', sensor } as const;
  // One fault, one alarm: RMS and peak rise together, and share one.
  const group = relatedParameters(about).flatMap(
    (member) => all.find(({ parameter }) => parameter === member) ?? [],
  );
  const alarmed = group.find((one) => one.alarmed);
  const { parameter, findings } = group.find((one) => one.findings?.warning) ?? {};
  if (alarmed) return !findings && live ? { ...subject, parameter: alarmed.parameter, severity: null } : null;

  if (parameter === undefined || !findings?.baseline) return null;
  if (rules.isMeantToBeOff(sensor, now) || all.some((one) => hasCrossedLimit(one, moment))) return null;
  const { level: usual } = findings.baseline;
  return {
    ...subject,
    parameter,
    severity: 'warning',
    ...rounded(levelOf(findings) ?? usual, usual),
  };
}
