// The recipients of an outage's notification are read while the database answers, and are kept in memory.
import { isScheduled, MINUTE_MS, msg, type Language } from '@thrum/domain';
import { DateTime } from 'luxon';
import { translate, type Queries } from '../platform/index.ts';
import { settingsOf, type ChannelRow } from './channels.ts';
import { shortLine, type Message } from './message.ts';

export type OutageCause = 'disk' | 'database';

export interface Recipient {
  /** A superadmin has no channel, and is mailed at their own address. */
  channel: ChannelRow | null;
  /** A webhook has no mail address. */
  address: string | null;
  language: Language;
  company: Message['company'];
  timeZone: string;
  /** Someone in the company has acknowledged or shelved the disk's alarm. */
  isDiskAnswered: boolean;
}

const TITLES = {
  disk: msg('server-notifications:outage.diskFull'),
  database: msg('server-notifications:outage.databaseDown'),
};

/** The superadmins come first, since only they can end an outage. An address that is listed twice gets only the first mail. */
export async function readRecipients(queries: Queries): Promise<Recipient[]> {
  const superadmins = await queries
    .selectFrom('users')
    .select(['email', 'language'])
    .where('superadmin', '=', 1)
    .where('disabled', '=', 0)
    .where('email_state', '=', 'verified')
    .execute();
  const channels = await queries
    .selectFrom('channels')
    .innerJoin('companies', 'companies.id', 'channels.company_id')
    .leftJoin('alarms', (join) =>
      join
        .onRef('alarms.company_id', '=', 'companies.id')
        .on('kind', '=', 'storage')
        .on('cleared', 'is', null),
    )
    .selectAll('channels')
    .select(['key', 'companies.name', 'time_zone', 'acknowledged', 'shelved_until'])
    .orderBy('channels.id')
    .execute();

  const installation = {
    channel: null,
    company: { key: '', name: 'Thrum' },
    timeZone: 'UTC',
    isDiskAnswered: false,
  };
  return [
    ...superadmins.flatMap(({ email, language }) =>
      email ? { ...installation, address: email, language } : [],
    ),
    ...channels.flatMap(({ key, name, time_zone, acknowledged, shelved_until, ...channel }) => {
      const { enabled, kind, recipients, language } = settingsOf(channel);
      const isDiskAnswered = acknowledged !== null || (shelved_until ?? 0) > Date.now();
      const shared = {
        channel,
        language,
        company: { key, name },
        timeZone: time_zone ?? 'UTC',
        isDiskAnswered,
      };
      return enabled
        ? (kind === 'email' ? recipients : [null]).map((address) => ({ ...shared, address }))
        : [];
    }),
  ];
}

/** A channel treats an outage as a critical alarm in every area: its shifts and its escalation wait apply. */
export function isDue(
  { channel, timeZone, isDiskAnswered }: Recipient,
  cause: OutageCause,
  lastedMs: number,
): boolean {
  if (!channel) return true;
  const { shifts, escalate_minutes } = settingsOf(channel);
  if (escalate_minutes > 0 && cause === 'disk' && isDiskAnswered) return false;
  return lastedMs >= escalate_minutes * MINUTE_MS && isScheduled(shifts, DateTime.now().setZone(timeZone));
}

export function writeOutageMessage(
  { channel, company, language }: Recipient,
  cause: OutageCause,
  publicUrl: string,
): Message {
  const page = cause === 'database' ? '/app/home' : channel ? '/app/incidents' : '/superadmin/storage';
  return {
    reason: 'raised',
    severity: 'critical',
    language,
    company,
    time: Date.now(),
    title: `[${shortLine(company.name, 40)}] ${translate(TITLES[cause], language)}`,
    url: publicUrl + page,
    alarmIds: [],
    entries: [],
  };
}
