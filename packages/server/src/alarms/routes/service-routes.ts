import {
  codeParamsSchema,
  scheduleChangeSchema,
  serviceChangeSchema,
  serviceSchema,
  uuidParamsSchema,
  type AlarmFilter,
  type ServiceStates,
} from '@thrum/protocol';
import type { Selectable } from 'kysely';
import type { z } from 'zod';
import { diffFields } from '../../accounts/index.ts';
import {
  parseSchedule,
  readService,
  setOutOfService,
  setSchedule,
  type Edit,
  type Scope,
} from '../../plant/index.ts';
import {
  callerOf,
  membershipOf,
  notFound,
  readForEdit,
  type Api,
  type Tables,
} from '../../platform/index.ts';
import { OPERATOR, recordAlarmEvent, type AlarmDependencies } from '../handle-alarm.ts';
import { readAlarms } from '../read-alarms.ts';

const MAX_OPEN_ALARMS = 1000;
const response = { 200: serviceSchema };

type Serviced = Pick<Selectable<Tables['devices']>, 'id' | 'name' | 'out_of_service'>;

function findMachine({ queries, companyId }: Scope, uuid: string): Promise<Serviced & { schedule: string }> {
  return queries
    .selectFrom('devices')
    .select(['id', 'name', 'out_of_service', 'schedule'])
    .where('company_id', '=', companyId)
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow(() => notFound('device'));
}

async function setService(
  edit: Edit,
  kind: 'device' | 'sensor',
  record: Serviced,
  { actor, ...filter }: { actor: string } & Pick<AlarmFilter, 'machine' | 'sensor'>,
  { out_of_service, comment }: z.infer<typeof serviceChangeSchema>,
): Promise<ServiceStates> {
  if (out_of_service !== (record.out_of_service !== null)) {
    await setOutOfService(edit.queries, kind, record.id, out_of_service ? Date.now() : null);
    const changes = diffFields(
      { out_of_service: !out_of_service },
      { out_of_service, ...(comment && { text: comment }) },
    );
    await edit.audit({ verb: 'update', kind, name: record.name, changes });
    const { queries, companyId } = edit;
    const open = await readAlarms(queries, companyId, { ...filter, state: 'open', limit: MAX_OPEN_ALARMS });
    const step = { type: out_of_service ? 'taken-out' : 'put-back', detail: record.name, comment } as const;
    for (const { id } of open)
      await recordAlarmEvent({ queries, companyId, actor, now: Date.now() }, id, step);
  }
  return readService(edit);
}

export function serviceRoutes(api: Api, { database, edit }: AlarmDependencies): void {
  api.get(
    '/api/v2/service',
    { schema: { summary: 'What is out of service, and the operating schedules', response } },
    (request) => readService({ queries: database.read, ...membershipOf(request) }),
  );

  api.put(
    '/api/v2/service/machines/:uuid',
    {
      config: OPERATOR,
      schema: {
        summary: 'Take a machine out of service, or return it',
        params: uuidParamsSchema,
        body: serviceChangeSchema,
        response,
      },
    },
    (request) =>
      edit(request, async (change) =>
        setService(
          change,
          'device',
          await findMachine(change, request.params.uuid),
          { actor: callerOf(request).name, machine: request.params.uuid },
          request.body,
        ),
      ),
  );

  api.put(
    '/api/v2/service/sensors/:code',
    {
      config: OPERATOR,
      schema: {
        summary: 'Take one sensor out of service, or return it',
        params: codeParamsSchema,
        body: serviceChangeSchema,
        response,
      },
    },
    (request) =>
      edit(request, async (change) => {
        const sensor = await change.queries
          .selectFrom('sensors')
          .select(['id', 'name', 'out_of_service'])
          .where('company_id', '=', change.companyId)
          .where('code', '=', request.params.code)
          .where('removed', 'is', null)
          .executeTakeFirstOrThrow(() => notFound('sensor'));
        return setService(
          change,
          'sensor',
          sensor,
          { actor: callerOf(request).name, sensor: request.params.code },
          request.body,
        );
      }),
  );

  api.put(
    '/api/v2/service/machines/:uuid/schedule',
    {
      config: { access: 'engineer', editable: true },
      schema: {
        summary: 'Set when a machine is meant to run',
        params: uuidParamsSchema,
        body: scheduleChangeSchema,
        response,
      },
    },
    (request) =>
      edit(request, async (change) => {
        const { id, name, schedule } = await readForEdit(
          request,
          change.queries,
          () => findMachine(change, request.params.uuid),
          (machine) => ({ schedule: parseSchedule(machine.schedule) }),
        );
        await setSchedule(change.queries, id, request.body.schedule);
        await change.audit({
          verb: 'update',
          kind: 'device',
          name,
          changes: diffFields({ schedule: parseSchedule(schedule) }, request.body),
        });
        return readService(change);
      }),
  );
}
