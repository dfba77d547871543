import type { Alarm, AlarmEventType } from '@thrum/protocol';
import type { UpdateObject } from 'kysely';
import type { LiveStore } from '../live/live-store.ts';
import type { Editor } from '../plant/edit.ts';
import type { Database, Queries } from '../platform/database/database.ts';
import { readAlarms } from './read-alarms.ts';
import type { Tables } from '../platform/database/tables.ts';
import { notFound, type ApiError } from '../platform/http/api-error.ts';

export interface AlarmParts {
  database: Database;
  /** For whatever alarms are decided by, which must change between two batches. */
  edit: Editor;
  live: LiveStore;
}

export const OPERATOR = { access: 'operator' } as const;

export const noSuchAlarm = (): ApiError => notFound('alarm');

export async function findAlarm(
  queries: Queries,
  companyId: number,
  id: number,
  live?: LiveStore,
): Promise<Alarm> {
  const [alarm] = await readAlarms(queries, companyId, { ids: [id], limit: 1, live });
  if (!alarm) throw noSuchAlarm();
  return alarm;
}

/** Who is handling a company's alarms, in one transaction. Without an actor it is Thrum itself. */
export interface Handling {
  queries: Queries;
  companyId: number;
  actor: string | null;
  now: number;
}

interface Step {
  type: AlarmEventType;
  comment?: string | undefined;
  detail?: string;
  set?: UpdateObject<Tables, 'alarms'>;
}

/** Changes an alarm and puts that on its timeline, which is its audit log. */
export async function takeStep(
  { queries, companyId, actor, now }: Handling,
  id: number,
  { set, ...event }: Step,
): Promise<void> {
  if (set) await queries.updateTable('alarms').set(set).where('id', '=', id).execute();
  await queries
    .insertInto('alarm_events')
    .values({ ...event, company_id: companyId, alarm_id: id, time: now, actor })
    .execute();
}
