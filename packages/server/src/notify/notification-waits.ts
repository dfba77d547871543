// A notification waits for its channel's delay before it is due. These waits are on the running clock.
import { firstDue, MINUTE_MS, NOTIFICATION_REASONS } from '@thrum/domain';
import { sql } from 'kysely';
import { alarmsMatching } from '../alarms/index.ts';
import {
  cautiousTime,
  chunkRows,
  type ClockReading,
  type Database,
  type Queries,
} from '../platform/index.ts';
import { settingsOf, type ChannelRow } from './channels.ts';

/** A new notification has this `due`. Its wait starts after the commit, when people can first see its alarm. */
export const NOT_STARTED = Number.MAX_SAFE_INTEGER;
export const POSTPONE_EVERY_MS = 5000;

export async function startWaits({ read, write }: Database, now: number): Promise<void> {
  const channels = await read
    .selectFrom('channels')
    .selectAll()
    .where('id', 'in', read.selectFrom('notices').select('channel_id').where('due', '=', NOT_STARTED))
    .execute();
  for (const channel of channels) {
    const dues = NOTIFICATION_REASONS.map(
      (reason) => sql`when ${reason} then cast(${firstDue(reason, settingsOf(channel), now)} as bigint)`,
    );
    await write
      .updateTable('notices')
      .set({ due: sql<number>`case reason ${sql.join(dues, sql` `)} end` })
      .where('channel_id', '=', channel.id)
      .where('due', '=', NOT_STARTED)
      .execute();
  }
}

/** Finds the shelved and out-of-service alarms that the channel has yet to escalate. */
async function readSuppressedAlarms(queries: Queries, channel: ChannelRow, now: number): Promise<number[]> {
  const waiting = sql`select alarm_id from notices where channel_id = ${channel.id} and reason = 'escalated'`;
  const selects = (['shelved', 'out-of-service'] as const).map(
    (state) =>
      sql`select alarms.id from ${alarmsMatching(channel.company_id, { state }, now)} and alarms.id in (${waiting})`,
  );
  const { rows } = await sql<{ id: number }>`${sql.join(selects, sql` union all `)}`.execute(queries);
  return rows.map(({ id }) => id);
}

/**
 * An alarm that is shelved or out of service needs no answer. Its escalation is put off again and again, so the whole
 * wait is still ahead when the alarm needs an answer once more.
 */
export async function postponeEscalations({ read, write }: Database, now: ClockReading): Promise<void> {
  const channels = await read
    .selectFrom('channels')
    .selectAll()
    .where('id', 'in', read.selectFrom('notices').select('channel_id').where('reason', '=', 'escalated'))
    .execute();
  for (const channel of channels) {
    const due = now.running + POSTPONE_EVERY_MS + settingsOf(channel).escalate_minutes * MINUTE_MS;
    for (const ids of chunkRows(await readSuppressedAlarms(read, channel, cautiousTime(now))))
      await write
        .updateTable('notices')
        .set({ due })
        .where('channel_id', '=', channel.id)
        .where('reason', '=', 'escalated')
        .where('alarm_id', 'in', ids)
        .execute();
  }
}
