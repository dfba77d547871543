import type { Database, Queries } from '../platform/database/database.ts';
import type { RunningClock } from '../platform/database/running-clock.ts';
import { notFound } from '../platform/http/api-error.ts';
import type { ChannelRow } from './channels.ts';
import type { Sender } from './sender.ts';

export const CHANNELS_PATH = '/api/v2/notification-channels';

export interface NotifySettings {
  publicUrl: string;
  dataDir: string;
  smtpUrl?: string | undefined;
  webhookNetworks: readonly string[];
}

export interface NotifyParts {
  database: Database;
  clock: RunningClock;
  sender: Sender;
  config: NotifySettings;
}

export function findChannel(queries: Queries, companyId: number, uuid: string): Promise<ChannelRow> {
  return queries
    .selectFrom('channels')
    .selectAll()
    .where('company_id', '=', companyId)
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow(() => notFound('channel'));
}
