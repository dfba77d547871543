// Messages wait here until they are taken. One may arrive twice, after a crash, but then with the same id.
import { randomUUID } from 'node:crypto';
import { DAY_MS, MINUTE_MS, retryAt } from '@thrum/domain';
import type { DeliveryState } from '@thrum/protocol';
import type { Insertable, Selectable } from 'kysely';
import { statementsOf, type Database, type Queries } from '../platform/database/database.ts';
import { readAlarms } from '../platform/database/read-alarms.ts';
import type { Tables } from '../platform/database/tables.ts';
import type { Log } from '../platform/log.ts';
import { Turns } from '../platform/turns.ts';
import { settingsOf, type ChannelRow } from './channels.ts';
import type { Courier } from './courier.ts';
import type { Message } from './message.ts';
import { PROBLEMS } from './problems.ts';

const KEPT_A_CHANNEL = 1000;
/** An attempt that has been neither recorded nor renewed by then died with its process. */
const LEASE_MS = 30_000;
const RENEW_MS = LEASE_MS / 3;

export type NewDelivery = Insertable<Tables['deliveries']> & { recipient: string | null };
type Row = Selectable<Tables['deliveries']>;

export const ended = (
  state: Exclude<DeliveryState, 'pending'>,
): Pick<Row, 'state' | 'message' | 'next_attempt'> => ({
  state,
  message: null,
  next_attempt: null,
});

export function deliveriesOf(channel: ChannelRow, message: Message): NewDelivery[] {
  const { kind, recipients, remind_minutes } = settingsOf(channel);
  const { title, time, reason, entries, alarmIds } = message;
  // The next reminder takes this one's place, so a receiver that comes back is not buried in them.
  const isRepeated =
    remind_minutes > 0 &&
    entries.length === alarmIds.length &&
    entries.every((entry) => entry.reason === 'reminder');
  return (kind === 'email' ? recipients : [null]).map((recipient) => ({
    uuid: randomUUID(),
    company_id: channel.company_id,
    channel_id: channel.id,
    recipient,
    reason,
    title,
    message: JSON.stringify(message),
    state: 'pending',
    created: time,
    next_attempt: time,
    expires: time + (isRepeated ? remind_minutes * MINUTE_MS : DAY_MS),
  }));
}

/** All for one channel. Its oldest make room, sent or not. */
export async function addToOutbox(queries: Queries, rows: NewDelivery[]): Promise<void> {
  await queries.insertInto('deliveries').values(rows).execute();
  const channelId = rows[0]?.channel_id ?? 0;
  const newestUnkept = queries
    .selectFrom('deliveries')
    .select('id')
    .where('channel_id', '=', channelId)
    .orderBy('id', 'desc')
    .limit(1)
    .offset(KEPT_A_CHANNEL);
  await queries
    .deleteFrom('deliveries')
    .where('channel_id', '=', channelId)
    .where('id', '<=', newestUnkept)
    .execute();
}

export async function channelsWithDue(queries: Queries, now: number): Promise<number[]> {
  const rows = await queries
    .selectFrom('deliveries')
    .select('channel_id')
    .distinct()
    .where('next_attempt', '<=', now)
    .execute();
  return rows.map(({ channel_id }) => channel_id);
}

/** A reminder or an escalation is not, once each of its alarms has been answered, shelved or the like. */
async function isWanted(queries: Queries, row: Row, channel: ChannelRow, message: Message): Promise<boolean> {
  const { enabled, recipients } = settingsOf(channel);
  if (!enabled || (row.recipient !== null && !recipients.includes(row.recipient))) return false;
  if (row.reason === 'raised' || row.reason === 'worsened') return true;
  for (const ids of statementsOf(message.alarmIds))
    if ((await readAlarms(queries, row.company_id, { ids, state: 'unacknowledged', limit: 1 })).length > 0)
      return true;
  return false;
}

/** A slow mail server can outlast a lease, and then another node would send the message too. */
async function whileRenewing<Result>(
  attempt: Promise<Result>,
  renew: () => Promise<unknown>,
): Promise<Result> {
  const renewals = new Turns();
  const timer = setInterval(() => void renewals.take(renew).catch(() => undefined), RENEW_MS).unref();
  try {
    return await attempt;
  } finally {
    clearInterval(timer);
    await renewals.finish();
  }
}

export interface OutboxParts {
  database: Database;
  courier: Courier;
  log: Log;
  stopping: AbortSignal;
}

/** Deals with one of a channel's due messages, and says whether there was one. Retries never hold up news. */
export async function deliverNext(
  { database, courier, log, stopping }: OutboxParts,
  channelId: number,
  now: number,
): Promise<boolean> {
  const { read, write } = database;
  const channel = await read
    .selectFrom('channels')
    .selectAll()
    .where('id', '=', channelId)
    .executeTakeFirst();
  const row = await read
    .selectFrom('deliveries')
    .selectAll()
    .where('channel_id', '=', channelId)
    .where('next_attempt', '<=', now)
    .orderBy('attempts')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!channel || !row?.message) return false;
  const message = JSON.parse(row.message) as Message;
  const change = async (fields: Partial<Row>, attempts: number): Promise<boolean> => {
    const update = write
      .updateTable('deliveries')
      .set(fields)
      .where('id', '=', row.id)
      .where('attempts', '=', attempts);
    return (await update.returning('id').execute()).length > 0;
  };

  if (!(await isWanted(read, row, channel, message))) return change(ended('dropped'), row.attempts);
  if (now >= row.expires)
    return change(
      { ...ended('failed'), problem: row.problem ?? JSON.stringify(PROBLEMS.expired) },
      row.attempts,
    );
  const attempts = row.attempts + 1;
  if (!(await change({ attempts, next_attempt: now + LEASE_MS }, row.attempts))) return false;

  const failure = await whileRenewing(courier(channel, row, message), () =>
    change({ next_attempt: Date.now() + LEASE_MS }, attempts),
  );
  if (stopping.aborted) return false;
  if (!failure) return change({ ...ended('sent'), problem: null }, attempts);
  const next_attempt = failure.isFinal ? null : retryAt(attempts, row.expires, Date.now());
  if (attempts === 1 || next_attempt === null)
    log.warn(
      { delivery: row.uuid, reason: failure.problem.en, next_attempt },
      'Could not send a notification',
    );
  const problem = JSON.stringify(failure.problem);
  return change(
    next_attempt === null ? { ...ended('failed'), problem } : { next_attempt, problem },
    attempts,
  );
}
