import { alarmParamsSchema, alarmSchema, repairSchema } from '@thrum/protocol';
import { callerOf, membershipOf, type Api } from '../platform/http/api.ts';
import { findAlarm, OPERATOR, type AlarmParts } from './alarm-parts.ts';
import { recordRepair } from './record-repair.ts';

export function repairRoute(api: Api, { edit, live }: AlarmParts): void {
  api.post(
    '/api/v2/alarms/:id/repair',
    {
      config: OPERATOR,
      schema: {
        summary:
          'Record a repair: closes the alarms and restarts the baselines of what was repaired, and returns the machine to service',
        params: alarmParamsSchema,
        body: repairSchema,
        response: { 200: alarmSchema },
      },
    },
    async (request) => {
      const repaired = await edit(request, async ({ queries, companyId }) => {
        const handling = { queries, companyId, actor: callerOf(request).name, now: Date.now() };
        await recordRepair(handling, await findAlarm(queries, companyId, request.params.id), request.body);
        return findAlarm(queries, companyId, request.params.id);
      });
      live.publishEvent({ kind: 'notes', whose: { companyId: membershipOf(request).companyId } });
      return repaired;
    },
  );
}
