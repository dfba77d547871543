import { groupBy, notificationReasonOf, type NotificationReason } from '@thrum/domain';
import type { AlarmNews } from '../alarms/index.ts';
import { chunkRows, type Queries } from '../platform/index.ts';
import { settingsOf } from './channels.ts';
import { NOT_STARTED } from './notification-waits.ts';

interface NewNotification {
  channel_id: number;
  alarm_id: number;
  reason: NotificationReason;
  due: number;
}

/** Someone had answered these alarms, so their escalation gets its whole wait again, whatever was waiting before. */
async function restartEscalations(
  queries: Queries,
  notifications: readonly NewNotification[],
): Promise<void> {
  for (const some of chunkRows(notifications))
    await queries
      .insertInto('notices')
      .values(some)
      .onConflict((conflict) =>
        conflict.columns(['alarm_id', 'channel_id']).doUpdateSet({ reason: 'escalated', due: NOT_STARTED }),
      )
      .execute();
}

/**
 * A pending first notification or escalation is kept, so a worsening alarm does not put it off. A pending reminder is
 * replaced, and the replacement is due at once if the alarm has already been escalated.
 */
async function addNotifications(
  queries: Queries,
  notifications: readonly NewNotification[],
  isEscalation: boolean,
): Promise<void> {
  for (const some of chunkRows(notifications))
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

/**
 * This runs in the alarm's own transaction, so an alarm and its notifications are stored together or not at all. Each
 * pending notification is a row of `notices`, for one alarm and one channel.
 */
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
      // Each alarm gets one notification, although a batch may both raise and worsen it.
      const notifications = [...groupBy(ofCompany, (one) => one.alarmId)].flatMap(([alarm_id, events]) => {
        const [reason] = events.flatMap(({ type }) => notificationReasonOf(type, settings) ?? []);
        return reason ? [{ channel_id: channel.id, alarm_id, reason, due: NOT_STARTED }] : [];
      });
      const isEscalation = settings.escalate_minutes > 0;
      const byRestart = groupBy(notifications, ({ alarm_id }) => isEscalation && answered.has(alarm_id));
      await restartEscalations(queries, byRestart.get(true) ?? []);
      await addNotifications(queries, byRestart.get(false) ?? [], isEscalation);
    }
  }
}
