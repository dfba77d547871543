import { msg } from '@thrum/domain';
import type { Alarm, AlarmCause } from '@thrum/protocol';
import { sql, type RawBuilder } from 'kysely';
import { ApiError, type Queries } from '../platform/index.ts';
import { recordAlarmEvent, type ActionContext } from './handle-alarm.ts';

/** A second repair is refused. It would move the time that divides before from after, and close newer alarms unseen. */
export function refuseIfRepaired({ cause }: Alarm): void {
  if (cause === 'repaired') throw new ApiError(409, 'conflict', msg('server-errors:alarms.alreadyRepaired'));
}

/** An alarm can be closed in any state. If its condition still holds, a new alarm follows. */
export function closeAlarm(
  context: ActionContext,
  id: number,
  cause: AlarmCause,
  comment = '',
): Promise<void> {
  const { now, actor } = context;
  const orElse = <Value>(column: string, value: Value): RawBuilder<Value> =>
    sql<Value>`coalesce(${sql.ref(column)}, ${value})`;
  const set = {
    cause,
    closed: now,
    shelved_until: null,
    cleared: orElse('cleared', now),
    acknowledged: orElse('acknowledged', now),
    acknowledged_by: orElse('acknowledged_by', actor),
  };
  return recordAlarmEvent(context, id, { type: 'closed', detail: cause, comment, set });
}

/** Nothing could ever clear the alarm of a deleted sensor or broker, or of a gateway that has no sensors left. */
export async function closeOrphanedAlarms(queries: Queries, companyId: number, now: number): Promise<void> {
  const orphans = await queries
    .selectFrom('alarms')
    .leftJoin('sensors', 'sensors.id', 'sensor_id')
    .select('alarms.id')
    .where('alarms.company_id', '=', companyId)
    .where((alarm) => alarm.or([alarm('cleared', 'is', null), alarm('acknowledged', 'is', null)]))
    .where(
      sql<boolean>`(sensors.removed is not null or sensors.erasing = 1
        or (alarms.broker_id > 0 and alarms.broker_id not in (select id from brokers))
        or (alarms.gateway_id is not null and not exists (
        select 1 from sensors as member where member.company_id = alarms.company_id and member.gateway_id = alarms.gateway_id and member.removed is null)))`,
    )
    .execute();
  for (const { id } of orphans) await closeAlarm({ queries, companyId, actor: null, now }, id, 'removed');
}
