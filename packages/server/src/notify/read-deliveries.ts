import type { Language } from '@thrum/domain';
import type { Channels, Delivery } from '@thrum/protocol';
import { readSerializedText, toWallTime, type ClockReading, type Queries } from '../platform/index.ts';
import { settingsOf } from './channels.ts';

interface DeliveryQuery {
  limit: number;
  undelivered?: boolean;
  uuids?: string[];
}

/** The newest delivery comes first. */
export async function readDeliveries(
  queries: Queries,
  companyId: number,
  { limit, undelivered, uuids }: DeliveryQuery,
  language: Language,
  now: ClockReading,
): Promise<Delivery[]> {
  let query = queries
    .selectFrom('deliveries')
    .innerJoin('channels', 'channels.id', 'channel_id')
    .select(['deliveries.uuid', 'channels.uuid as channel', 'settings', 'recipient', 'title', 'created'])
    .select(['state', 'attempts', 'next_attempt', 'problem', 'queued', 'paused_until'])
    .where('deliveries.company_id', '=', companyId);
  if (undelivered) query = query.where('state', 'in', ['pending', 'failed']);
  if (uuids) query = query.where('deliveries.uuid', 'in', uuids);
  const rows = await query.orderBy('deliveries.id', 'desc').limit(limit).execute();
  return rows.map(
    ({ uuid, channel, settings, problem, created, queued, next_attempt, paused_until, ...row }) => ({
      ...row,
      // A message that was written while the wall clock ran ahead is dated again.
      created: created > now.wall ? toWallTime(queued, now) : created,
      next_attempt: next_attempt === null ? null : toWallTime(Math.max(next_attempt, paused_until), now),
      id: uuid,
      channel: { id: channel, name: settingsOf({ settings }).name },
      problem: problem === null ? null : readSerializedText(problem, language),
    }),
  );
}

/** A channel works if its last message that has an outcome reached every recipient. */
export async function readChannelStatus(
  queries: Queries,
  channelId: number,
): Promise<Pick<Channels['channels'][number], 'working' | 'pending'>> {
  const ofChannel = queries.selectFrom('deliveries').where('channel_id', '=', channelId);
  const tried = await ofChannel
    .select(['created', 'state'])
    .where((row) => row.or([row('state', '=', 'sent'), row('problem', 'is not', null)]))
    .orderBy('id', 'desc')
    .limit(20)
    .execute();
  const last = tried.filter(({ created }) => created === tried[0]?.created);
  const pending = await ofChannel.select('id').where('state', '=', 'pending').execute();
  return {
    working: last.length > 0 ? last.every(({ state }) => state === 'sent') : null,
    pending: pending.length,
  };
}
