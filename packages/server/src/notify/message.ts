// What a channel is told, in its language and before any format. It is stored, so every attempt says the same.
import {
  joinTexts,
  msg,
  NOTICE_REASONS,
  SEVERITIES,
  type Language,
  type NoticeReason,
  type Severity,
  type Translatable,
} from '@thrum/domain';
import type { Alarm } from '@thrum/protocol';
import { DateTime } from 'luxon';
import type { LiveStore } from '../live/live-store.ts';
import type { Queries } from '../platform/database/database.ts';
import { toSingleLine } from '../platform/single-line.ts';
import { translate } from '../platform/translate.ts';
import { describe, SEVERITY_NAMES, subjectOf } from './alarm-words.ts';

const MOST_DETAILED = 100;
const LINE_CHARACTERS = 400;
const TITLE_CHARACTERS = 200;

export interface Told {
  alarm: Alarm;
  reason: NoticeReason;
}

export interface Entry extends Told {
  /** What happened; then where and when. */
  lines: [string, string];
  time: string;
  url: string;
}

export interface Message {
  reason: NoticeReason | 'test';
  severity: Severity | null;
  language: Language;
  company: { key: string; name: string };
  time: number;
  title: string;
  url: string;
  alarmIds: number[];
  /** The worst first, and not all of a flood. */
  entries: Entry[];
}

/** What a message is written from, besides the database. */
export interface MessageSources {
  publicUrl: string;
  live: LiveStore;
}

export interface Setting {
  company: Message['company'];
  timeZone: string;
  language: Language;
  publicUrl: string;
}

export async function readSetting(
  queries: Queries,
  companyId: number,
  language: Language,
  publicUrl: string,
): Promise<Setting> {
  const { time_zone, ...company } = await queries
    .selectFrom('companies')
    .select(['key', 'name', 'time_zone'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  return { company, timeZone: time_zone ?? 'UTC', language, publicUrl };
}

/** So that a name cannot add a line of its own, turn round the text that follows it, or fill the message. */
export function shortLine(text: string, length: number): string {
  const characters = Array.from(toSingleLine(text).trim());
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

const LEADS: Record<NoticeReason, Translatable> = {
  raised: joinTexts([], ''),
  worsened: msg('server-notifications:reason.worsened'),
  reminder: msg('server-notifications:reason.reminder'),
  escalated: msg('server-notifications:reason.escalated'),
};
const RETURNED = msg('server-notifications:backToNormal');

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

function entryOf({ alarm, reason }: Told, { language, timeZone, publicUrl }: Setting): Entry {
  const time = `${DateTime.fromMillis(alarm.changed, { zone: timeZone }).toFormat('dd-MM-yyyy HH:mm:ss')} ${timeZone}`;
  const lead = joined(
    translate(LEADS[reason], language),
    translate(SEVERITY_NAMES[alarm.severity], language),
  );
  const what = `${lead}: ${shortLine(subjectOf(alarm, language), 120)} – ${describe(alarm, language)}`;
  const place = shortLine(joined(alarm.area?.name, alarm.machine?.name), 200);
  return {
    alarm,
    reason,
    lines: [
      shortLine(what, LINE_CHARACTERS),
      joined(place, time, !alarm.active && translate(RETURNED, language)),
    ],
    time,
    url: `${publicUrl}/app/incidents/${alarm.id}`,
  };
}

const titled = ({ company }: Setting, text: string): string =>
  shortLine(`[${shortLine(company.name, 40)}] ${text}`, TITLE_CHARACTERS);

function summaryOf(told: readonly Told[], language: Language): string {
  const [count, critical] = [told.length, told.filter(({ alarm }) => alarm.severity === 'critical').length];
  const shared = NOTICE_REASONS.find((one) => told.every(({ reason }) => reason === one));
  const summary =
    critical > 0
      ? msg('server-notifications:summary.alarmsWithCritical', { count, critical })
      : msg('server-notifications:summary.alarms', { count });
  return joined(shared && translate(LEADS[shared], language), translate(summary, language));
}

const urgencyOf = ({ alarm, reason }: Told): number =>
  SEVERITIES.indexOf(alarm.severity) * NOTICE_REASONS.length - NOTICE_REASONS.indexOf(reason);

export function writeMessage(told: readonly Told[], setting: Setting, now: number): Message {
  const { company, language, publicUrl } = setting;
  const ranked = [...told].sort(
    (one, other) => urgencyOf(other) - urgencyOf(one) || one.alarm.id - other.alarm.id,
  );
  const entries = ranked.slice(0, MOST_DETAILED).map((one) => entryOf(one, setting));
  const only = told.length === 1 ? entries[0] : undefined;
  return {
    reason: NOTICE_REASONS.find((one) => told.some(({ reason }) => reason === one)) ?? 'raised',
    severity: ranked[0]?.alarm.severity ?? null,
    language,
    company,
    time: now,
    title: titled(setting, only?.lines[0] ?? summaryOf(told, language)),
    url: only?.url ?? `${publicUrl}/app/incidents`,
    alarmIds: ranked.map(({ alarm }) => alarm.id),
    entries,
  };
}

const TEST = msg('server-notifications:testTitle');

export function writeTest(setting: Setting, now: number): Message {
  return {
    ...writeMessage([], setting, now),
    reason: 'test',
    title: titled(setting, translate(TEST, setting.language)),
  };
}

export interface Paragraph {
  text: string;
  url: string;
}

/** What follows the title: as many alarms as fit this many characters, and how many more there are. */
export function paragraphsOf(
  { entries, alarmIds, language, url, company, title }: Message,
  room: number,
  most = Infinity,
): Paragraph[] {
  if (entries.length === 0) return [{ text: shortLine(company.name, LINE_CHARACTERS), url }];
  const paragraphs: Paragraph[] = [];
  let left = room;
  for (const entry of entries) {
    // A lone alarm is its message's title, unless that had no room for all of it.
    const text = entry.lines.filter((line) => !title.endsWith(line)).join('\n');
    left -= text.length + entry.url.length + 3;
    if (left < 0 || paragraphs.length === most) break;
    paragraphs.push({ text, url: entry.url });
  }
  const more = alarmIds.length - paragraphs.length;
  if (more > 0)
    paragraphs.push({
      text: translate(msg('server-notifications:summary.more', { count: more }), language),
      url,
    });
  return paragraphs;
}

export const textOf = (message: Message, room: number): string =>
  paragraphsOf(message, room)
    .map(({ text, url }) => `${text}\n${url}`)
    .join('\n\n');
