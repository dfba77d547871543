import { groupBy, noticeReasonOf, type NoticeReason } from '@thrum/domain';
import type { AlarmNews } from '../alarms/alarm-change.ts';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { settingsOf } from './channels.ts';
import { NOT_STARTED } from './notice-waits.ts';

interface NewNotice {
  channel_id: number;
  alarm_id: number;
  reason: NoticeReason;
  due: number;
}

/** The crew had answered these alarms, so they get the whole wait again, whatever was waiting before. */
async function restart(queries: Queries, notices: readonly NewNotice[]): Promise<void> {
  for (const some of statementsOf(notices))
    await queries
      .insertInto('notices')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['alarm_id', 'channel_id']).doUpdateSet({ reason: 'escalated', due: NOT_STARTED }),
      )
      .execute();
}

/**
 * News or an escalation that is still waiting stands, so worsening puts neither off. A reminder gives way to the
 * news, which is due at once if the alarm has already been escalated.
 */
async function add(queries: Queries, notices: readonly NewNotice[], isEscalation: boolean): Promise<void> {
  for (const some of statementsOf(notices))
    await queries
      .insertInto('notices')
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(['alarm_id', 'channel_id'])
          .doUpdateSet((row) => ({ reason: row.ref('excluded.reason'), due: isEscalation ? 0 : NOT_STARTED }))
          .where('notices.reason', '=', 'reminder'),
      )
      .execute();
}

/** In the alarm's own transaction: no alarm is stored without the debt to tell of it, and no debt without its alarm. */
export async function queueNotifications(queries: Queries, news: readonly AlarmNews[]): Promise<void> {
  for (const [companyId, ofCompany] of groupBy(news, (one) => one.companyId)) {
    const channels = await queries
      .selectFrom('channels')
      .select(['id', 'settings'])
      .where('company_id', '=', companyId)
      .execute();
    const answered = new Set(ofCompany.filter((one) => one.wasAnswered).map((one) => one.alarmId));
    for (const channel of channels) {
      const settings = settingsOf(channel);
      if (!settings.enabled) continue;
      // One for each alarm: a batch may both raise and worsen it.
      const notices = [...groupBy(ofCompany, (one) => one.alarmId)].flatMap(([alarm_id, events]) => {
        const [reason] = events.flatMap(({ type }) => noticeReasonOf(type, settings) ?? []);
        return reason ? [{ channel_id: channel.id, alarm_id, reason, due: NOT_STARTED }] : [];
      });
      const isEscalation = settings.escalate_minutes > 0;
      const byRestart = groupBy(notices, ({ alarm_id }) => isEscalation && answered.has(alarm_id));
      await restart(queries, byRestart.get(true) ?? []);
      await add(queries, byRestart.get(false) ?? [], isEscalation);
    }
  }
}
