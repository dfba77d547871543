import { randomUUID } from 'node:crypto';
import { alarmParamsSchema, alarmSchema, repairSchema, type Alarm } from '@thrum/protocol';
import { placedSensors } from '../platform/database/placed-sensors.ts';
import { callerOf, membershipOf, type Api } from '../platform/http/api.ts';
import { findAlarm, OPERATOR, type AlarmParts, type Handling } from './alarm-parts.ts';
import { closeAlarm, refuseIfRepaired } from './close-alarms.ts';

/** The sensor's whole machine, or the sensor alone if it is on none. A gateway has no machine. */
async function repairedSensors(
  { queries, companyId }: Handling,
  { sensor }: Alarm,
): Promise<{ id: number; device_id: number | null }[]> {
  const sensors = placedSensors(queries, companyId).select(['id', 'device_id']).where('removed', 'is', null);
  const own = sensor === null ? undefined : await sensors.where('code', '=', sensor).executeTakeFirst();
  if (!own) return [];
  return own.device_id === null ? [own] : sensors.where('device_id', '=', own.device_id).execute();
}

async function recordRepair(handling: Handling, alarm: Alarm, text: string): Promise<void> {
  const { queries, companyId, actor, now } = handling;
  refuseIfRepaired(alarm);
  await closeAlarm(handling, alarm.id, 'repaired', text);
  for (const { id, device_id } of await repairedSensors(handling, alarm)) {
    const others = await queries
      .selectFrom('alarms')
      .select('id')
      .where('sensor_id', '=', id)
      .where('kind', '!=', 'silent')
      .where((other) => other.or([other('cleared', 'is', null), other('acknowledged', 'is', null)]))
      .execute();
    for (const other of others) await closeAlarm(handling, other.id, 'repaired', text);
    await queries
      .insertInto('notes')
      .values({
        uuid: randomUUID(),
        company_id: companyId,
        sensor_id: id,
        time: now,
        text,
        author: actor ?? '',
      })
      .execute();
    await queries
      .updateTable('sensors')
      .set({ out_of_service: null, repaired: now })
      .where('id', '=', id)
      .execute();
    if (device_id !== null)
      await queries
        .updateTable('devices')
        .set({ out_of_service: null })
        .where('id', '=', device_id)
        .execute();
  }
}

export function repairRoute(api: Api, { edit, tell }: AlarmParts): void {
  api.post(
    '/api/v2/alarms/:id/repair',
    {
      config: OPERATOR,
      schema: {
        summary:
          "Record a repair: closes the machine's alarms, notes its timeline, returns it to service and restarts its baselines",
        params: alarmParamsSchema,
        body: repairSchema,
        response: { 200: alarmSchema },
      },
    },
    async (request) => {
      const repaired = await edit(request, async ({ queries, companyId }) => {
        const handling = { queries, companyId, actor: callerOf(request).name, now: Date.now() };
        await recordRepair(
          handling,
          await findAlarm(queries, companyId, request.params.id),
          request.body.comment,
        );
        return findAlarm(queries, companyId, request.params.id);
      });
      tell('notes', membershipOf(request).companyId);
      return repaired;
    },
  );
}
