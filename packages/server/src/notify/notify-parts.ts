import { say } from '@thrum/domain';
import type { Config } from '../config.ts';
import type { Database, Queries } from '../platform/database/database.ts';
import type { RunningClock } from '../platform/database/running-clock.ts';
import { notFound } from '../platform/http/api-error.ts';
import type { ChannelRow } from './channels.ts';
import type { Sender } from './sender.ts';

export const CHANNELS_PATH = '/api/v2/notification-channels';

export interface NotifyParts {
  database: Database;
  clock: RunningClock;
  sender: Sender;
  config: Config;
}

export function findChannel(queries: Queries, companyId: number, uuid: string): Promise<ChannelRow> {
  return queries
    .selectFrom('channels')
    .selectAll()
    .where('company_id', '=', companyId)
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow(() => notFound(say('channel', 'Saluran', '通知先')));
}
