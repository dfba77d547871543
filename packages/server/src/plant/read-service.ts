import type { ScheduleEntry } from '@thrum/domain';
import type { ServiceStates } from '@thrum/protocol';
import type { Queries } from '../platform/database/database.ts';

export const scheduleIn = (json: string): ScheduleEntry[] => JSON.parse(json) as ScheduleEntry[];

/** The machines and sensors that are out of service, and the machines that have a schedule. */
export async function readService({
  queries,
  companyId,
}: {
  queries: Queries;
  companyId: number;
}): Promise<ServiceStates> {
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
    machines: machines.map((machine) => ({ ...machine, schedule: scheduleIn(machine.schedule) })),
    sensors,
  };
}
