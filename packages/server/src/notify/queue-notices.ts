import { groupBy, noticeOf } from '@thrum/domain';
import { sql } from 'kysely';
import type { AlarmNews } from '../alarms/alarm-change.ts';
import { statementsOf, type Queries } from '../platform/database/database.ts';
import { settingsOf } from './channels.ts';

const EARLIER_DUE = sql<number>`case when excluded.due < notices.due then excluded.due else notices.due end`;

/** In the alarm's own transaction: no alarm is stored without the debt to tell of it, and no debt without its alarm. */
export async function queueNotices(queries: Queries, news: readonly AlarmNews[], now: number): Promise<void> {
  for (const [companyId, ofCompany] of groupBy(news, (one) => one.companyId)) {
    const channels = await queries
      .selectFrom('channels')
      .select(['id', 'settings'])
      .where('company_id', '=', companyId)
      .execute();
    for (const channel of channels) {
      const settings = settingsOf(channel);
      if (!settings.enabled) continue;
      // One for each alarm: a batch may both raise and worsen it.
      const rows = [...groupBy(ofCompany, (one) => one.alarmId)].flatMap(([alarm_id, events]) => {
        const [notice] = events.flatMap(({ type }) => noticeOf(type, settings, now) ?? []);
        return notice ? [{ ...notice, channel_id: channel.id, alarm_id }] : [];
      });
      for (const some of statementsOf(rows))
        await queries
          .insertInto('notices')
          .values(some)
          // News that is still waiting stands, so worsening puts off neither an escalation nor its reminders.
          .onConflict((conflict) =>
            conflict
              .columns(['alarm_id', 'channel_id'])
              .doUpdateSet((row) => ({ reason: row.ref('excluded.reason'), due: EARLIER_DUE }))
              .where('notices.reason', '=', 'reminder'),
          )
          .execute();
    }
  }
}
