import { isBeyondLimit, levelOf, METRIC_PARAMETERS, type Findings, type Parameter } from '@thrum/domain';
import type { AlarmChange } from '../alarms/alarm-change.ts';
import type { CompanyRules } from '../alarms/company-rules.ts';
import type { Sensor } from '../monitor/plant-state.ts';

export interface Standing {
  parameter: Parameter;
  findings: Findings | undefined;
  /** It has an active early-warning alarm. */
  alarmed: boolean;
}

const VIBRATION: Parameter[] = [METRIC_PARAMETERS.rms, METRIC_PARAMETERS.peak];

/** One fault, one alarm: RMS and peak rise together, and share one. */
export const sharingAlarm = (parameter: Parameter): Parameter[] =>
  VIBRATION.includes(parameter) ? VIBRATION : [parameter];

/** What becomes of the alarm that these series share. Only a live reading clears it. */
export function earlyAlarmChange(
  sensor: Sensor,
  group: readonly Standing[],
  rules: CompanyRules,
  { live, now }: { live: boolean; now: number },
): AlarmChange | null {
  const subject = { companyId: sensor.companyId, kind: 'early-warning', sensor } as const;
  const alarmed = group.find((one) => one.alarmed);
  const { parameter, findings } = group.find((one) => one.findings?.warning) ?? {};
  if (alarmed) return !findings && live ? { ...subject, parameter: alarmed.parameter, severity: null } : null;
  if (parameter === undefined || !findings?.baseline || rules.isMeantToBeOff(sensor, now)) return null;

  // Beyond a limit it is no longer early, and the limit alarm speaks for it.
  const isLate = group.some((one) => {
    const level = one.findings ? levelOf(one.findings) : null;
    return level !== null && isBeyondLimit(level, 'warning', rules.limitRule(sensor, one.parameter));
  });
  const value = levelOf(findings);
  if (isLate || value === null) return null;
  const shown = (number: number): number => Number(number.toPrecision(3));
  return {
    ...subject,
    parameter,
    severity: 'warning',
    value: shown(value),
    bound: shown(findings.baseline.level),
  };
}
