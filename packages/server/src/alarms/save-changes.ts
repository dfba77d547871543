import { outcomeOf } from '@thrum/domain';
import type { Selectable } from 'kysely';
import type { Queries } from '../platform/database/database.ts';
import type { Tables } from '../platform/database/tables.ts';
import { subjectKey, type AlarmChange, type AlarmNews } from './alarm-change.ts';
import { closeAlarm } from './close-alarms.ts';

type Row = Selectable<Tables['alarms']>;
type Outcome = Pick<AlarmNews, 'alarmId' | 'type'> | null;

const isAnswered = ({ acknowledged, shelved_until }: Row, now: number): boolean =>
  acknowledged !== null || (shelved_until ?? 0) > now;

async function apply(
  queries: Queries,
  change: AlarmChange,
  last: Row | undefined,
  now: number,
): Promise<Outcome> {
  const { companyId, kind, sensor, gateway, parameter, severity, value = null, bound = null } = change;
  const hold_ms = Math.round(change.holdMs ?? 0);
  async function update(type: AlarmNews['type'], fields: Partial<Row>): Promise<Outcome> {
    if (!last) return null;
    await queries.updateTable('alarms').set(fields).where('id', '=', last.id).execute();
    return { alarmId: last.id, type };
  }
  if (change.isSuperseded && last?.cleared === null) {
    await closeAlarm({ queries, companyId, actor: null, now }, last.id, 'superseded');
    return null;
  }
  if (severity === null) return last?.cleared === null ? update('cleared', { cleared: now }) : null;

  const evidence = { severity, value, bound, hold_ms, changed: now };
  switch (outcomeOf(last && { ...last, shelvedUntil: last.shelved_until }, severity, now)) {
    case 'unchanged':
      if (last && last.hold_ms !== hold_ms)
        await queries.updateTable('alarms').set({ hold_ms }).where('id', '=', last.id).execute();
      return null;
    case 'recurred':
      return update('recurred', { cleared: null, hold_ms });
    case 'worsened':
      return update('worsened', {
        ...evidence,
        cleared: null,
        acknowledged: null,
        acknowledged_by: null,
        shelved_until: null,
      });
    case 'raised': {
      const place = { company_id: companyId, sensor_id: sensor?.id, gateway_id: gateway?.id, parameter };
      const broker = { broker_id: change.broker?.id, broker_name: change.broker?.name };
      const { id } = await queries
        .insertInto('alarms')
        .values({ ...place, ...broker, ...evidence, kind, subject: subjectKey(change), raised: now })
        .returning('id')
        .executeTakeFirstOrThrow();
      return { alarmId: id, type: 'raised' };
    }
  }
}

/** In the transaction of the readings that caused them. It goes by what is stored, so a retry doubles nothing. */
export async function saveAlarmChanges(
  queries: Queries,
  changes: readonly AlarmChange[],
  now: number,
): Promise<AlarmNews[]> {
  const news: AlarmNews[] = [];
  for (const change of changes) {
    const { companyId, severity } = change;
    const last = await queries
      .selectFrom('alarms')
      .selectAll()
      .where('company_id', '=', companyId)
      .where('subject', '=', subjectKey(change))
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    const outcome = await apply(queries, change, last, now);
    if (!outcome) continue;
    const { alarmId, type } = outcome;
    await queries
      .insertInto('alarm_events')
      .values({ company_id: companyId, alarm_id: alarmId, time: now, type, detail: severity ?? '' })
      .execute();
    const wasAnswered = type === 'worsened' && !!last && isAnswered(last, now);
    news.push({ companyId, alarmId, type, wasAnswered });
  }
  return news;
}
