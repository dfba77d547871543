import type { ScheduleEntry } from '@thrum/domain';
import type { ServiceStates } from '@thrum/protocol';
import type { Queries } from '../../platform/index.ts';
import type { Scope } from '../edit.ts';
import { TABLES } from '../find-record.ts';

export const parseSchedule = (json: string): ScheduleEntry[] => JSON.parse(json) as ScheduleEntry[];

/** Returns the machines and sensors that are out of service, and the machines that have a schedule. */
export async function readService({ queries, companyId }: Scope): Promise<ServiceStates> {
  const machines = await queries
    .selectFrom('devices')
    .select(['uuid', 'out_of_service', 'schedule'])
    .where('company_id', '=', companyId)
    .where((machine) =>
      machine.or([machine('out_of_service', 'is not', null), machine('schedule', '!=', '[]')]),
    )
    .execute();
  const sensors = await queries
    .selectFrom('sensors')
    .select(['code', 'out_of_service'])
    .where('company_id', '=', companyId)
    .where('out_of_service', 'is not', null)
    .where('removed', 'is', null)
    .execute();
  return {
    machines: machines.map((machine) => ({ ...machine, schedule: parseSchedule(machine.schedule) })),
    sensors,
  };
}

/** A `since` of null returns the machine or sensor to service. */
export async function setOutOfService(
  queries: Queries,
  kind: 'device' | 'sensor',
  id: number,
  since: number | null,
): Promise<void> {
  await queries.updateTable(TABLES[kind]).set({ out_of_service: since }).where('id', '=', id).execute();
}

export async function setSchedule(
  queries: Queries,
  machineId: number,
  entries: ScheduleEntry[],
): Promise<void> {
  const schedule = JSON.stringify(entries);
  await queries.updateTable('devices').set({ schedule }).where('id', '=', machineId).execute();
}

/** Stores when the sensor or some of its parameters were repaired, and returns the sensor to service. */
export async function markRepaired(
  queries: Queries,
  sensorId: number,
  repair: { repaired?: number; repaired_parameters: string },
): Promise<void> {
  await queries
    .updateTable('sensors')
    .set({ ...repair, out_of_service: null })
    .where('id', '=', sensorId)
    .execute();
}
