import {
  DAY_MS,
  DEFAULT_ALARM_SETTINGS,
  inheritThresholds,
  isScheduled,
  limitRuleFor,
  stricterRule,
  type AlarmSettings,
  type DeclaredParameter,
  type LimitRule,
  type OwnThresholds,
  type Parameter,
  type ScheduleEntry,
  type Severity,
} from '@thrum/domain';
import { DateTime } from 'luxon';
import type { Sensor } from '../pipeline/state/plant-state.ts';
import type { Queries } from '../platform/database/database.ts';
import { placedSensors } from '../plant/placed-sensors.ts';
import { readBrokerNames, type BrokerName } from '../plant/read-broker-names.ts';
import { subjectKey, type Subject } from './alarm-change.ts';

/** What one company's alarms are decided by, as its records stood at its last change. */
export interface CompanyRules {
  brokers: readonly BrokerName[];
  limitRule(sensor: Sensor, parameter: Parameter): LimitRule;
  isOutOfService(sensor: Sensor): boolean;
  /** Out of service, or outside its machine's schedule. */
  isMeantToBeOff(sensor: Sensor, time: number): boolean;
  /** The severity of the stored alarm that was active, or null. */
  activeOn(subject: Omit<Subject, 'companyId'>): Severity | null;
  /** That alarm's lengthened off delay, or 0. */
  holdOn(subject: Omit<Subject, 'companyId'>): number;
  /** When its alarm last cleared, if that was within a day; else 0. */
  clearedOn(subject: Omit<Subject, 'companyId'>): number;
}

export const settingsIn = (json: string): AlarmSettings => ({
  ...DEFAULT_ALARM_SETTINGS,
  ...(JSON.parse(json) as Partial<AlarmSettings>),
});

const thresholdsIn = (json = '{}'): OwnThresholds => JSON.parse(json) as OwnThresholds;

async function readAlarmStates(
  queries: Queries,
  companyId: number,
  now: number,
): Promise<Pick<CompanyRules, 'activeOn' | 'holdOn' | 'clearedOn'>> {
  const ofCompany = queries
    .selectFrom('alarms')
    .select(['subject', 'severity', 'hold_ms', 'cleared'])
    .where('company_id', '=', companyId);
  const active = new Map(
    (await ofCompany.where('cleared', 'is', null).execute()).map((row) => [row.subject, row]),
  );
  const recent = await ofCompany
    .where('cleared', '>', now - DAY_MS)
    .orderBy('cleared')
    .execute();
  const cleared = new Map(recent.map((row) => [row.subject, row.cleared]));
  return {
    activeOn: (subject) => active.get(subjectKey(subject))?.severity ?? null,
    holdOn: (subject) => active.get(subjectKey(subject))?.hold_ms ?? 0,
    clearedOn: (subject) => cleared.get(subjectKey(subject)) ?? 0,
  };
}

/** Null once the company is gone. */
export async function readCompanyRules(
  queries: Queries,
  companyId: number,
  now: number,
): Promise<CompanyRules | null> {
  const company = await queries
    .selectFrom('companies')
    .select(['thresholds', 'alarm_settings', 'time_zone'])
    .where('id', '=', companyId)
    .executeTakeFirst();
  if (!company) return null;
  const settings = settingsIn(company.alarm_settings);
  const areaRows = await queries
    .selectFrom('areas')
    .select(['uuid', 'thresholds'])
    .where('company_id', '=', companyId)
    .execute();
  const areas = new Map<string | undefined, string>(
    areaRows.map(({ uuid, thresholds }) => [uuid, thresholds]),
  );
  const records = await placedSensors(queries, companyId)
    .leftJoin('devices', 'devices.id', 'sensor.device_id')
    .select([
      'sensor.id',
      'sensor.type',
      'parameters',
      'sensor.thresholds',
      'sensor.out_of_service',
      'devices.thresholds as machine',
      'devices.out_of_service as machineOut',
      'schedule',
    ])
    .execute();
  const recordOf = new Map(records.map((record) => [record.id, record]));
  const isOutOfService = ({ id }: Sensor): boolean =>
    (recordOf.get(id)?.out_of_service ?? recordOf.get(id)?.machineOut ?? null) !== null;

  // Most sensors are judged alike, and share their rules.
  const shared = new Map<string, LimitRule>();
  function limitRule(sensor: Sensor, parameter: Parameter): LimitRule {
    // One that has been discovered since has no record here, and nothing of its own.
    const { type = 'T1', parameters = '[]', thresholds: own, machine } = recordOf.get(sensor.id) ?? {};
    const area = areas.get(sensor.machineAreaCode ?? sensor.gateway?.areaCode);
    const key = JSON.stringify([parameter, type, parameters, area, machine, own]);
    let rule = shared.get(key);
    if (!rule) {
      const levels = {
        company: thresholdsIn(company?.thresholds),
        area: thresholdsIn(area),
        machine: thresholdsIn(machine ?? undefined),
        sensor: thresholdsIn(own),
      };
      const profile = {
        type,
        declared: JSON.parse(parameters) as DeclaredParameter[],
        ...inheritThresholds(levels),
      };
      shared.set(key, (rule = limitRuleFor(parameter, profile, settings)));
    }
    return rule;
  }

  return {
    brokers: await readBrokerNames(queries, companyId),
    // A sensor that may yet prove to be the one that it was split from answers to the limits of both.
    limitRule: (sensor, parameter) =>
      sensor.split
        ? stricterRule(limitRule(sensor, parameter), limitRule(sensor.split.from, parameter))
        : limitRule(sensor, parameter),
    isOutOfService,
    isMeantToBeOff(sensor, time) {
      if (isOutOfService(sensor)) return true;
      const schedule = JSON.parse(recordOf.get(sensor.id)?.schedule ?? '[]') as ScheduleEntry[];
      return (
        schedule.length > 0 &&
        !isScheduled(schedule, DateTime.fromMillis(time, { zone: company.time_zone ?? 'UTC' }))
      );
    },
    ...(await readAlarmStates(queries, companyId, now)),
  };
}
