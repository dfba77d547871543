// Whom to tell of an alarm, and when. A notice is one alarm that one channel has yet to be told of.
import { isWorse, SAME_FAULT_WITHIN_MS, type AlarmState, type Severity } from './alarm-life.ts';
import { MINUTE_MS } from './reading-time.ts';
import { isScheduled, type ScheduleEntry, type WeekTime } from './schedule.ts';

/** The most pressing first. */
export const NOTICE_REASONS = ['escalated', 'worsened', 'raised', 'reminder'] as const;
export type NoticeReason = (typeof NOTICE_REASONS)[number];

export interface Routing {
  min_severity: Severity;
  shifts: ScheduleEntry[];
  group_wait_s: number;
  /** 0 is never. */
  remind_minutes: number;
  /** 0 is at once. Otherwise it hears only of what nobody has acknowledged by then. */
  escalate_minutes: number;
}

export const DEFAULT_ROUTING: Routing = {
  min_severity: 'warning',
  shifts: [],
  group_wait_s: 3,
  remind_minutes: 0,
  escalate_minutes: 0,
};

export interface Notice {
  reason: NoticeReason;
  due: number;
}

/** Null for what is no news: an alarm that clears or comes back tells nobody. */
export function noticeReasonOf(event: string, { escalate_minutes }: Routing): NoticeReason | null {
  if (event !== 'raised' && event !== 'worsened') return null;
  return escalate_minutes > 0 ? 'escalated' : event;
}

/** When a notice is due if its alarm needs an answer from now on. */
export function firstDue(reason: NoticeReason, { escalate_minutes }: Routing, now: number): number {
  return reason === 'escalated' ? now + escalate_minutes * MINUTE_MS : now;
}

export interface NoticeTime {
  /** On the clock that waits are measured on. */
  now: number;
  /** On the wall clock, which dates alarms and starts shifts. */
  date: number;
  plantTime: WeekTime;
}

export interface NoticedAlarm {
  state: AlarmState;
  severity: Severity;
  cleared: number | null;
  inAreas: boolean;
}

export interface NoticeStep {
  tell: boolean;
  /** Null once this channel is done with the alarm. */
  next: Notice | null;
}

/** For a notice that is due. News is told whatever has happened since; the rest only while nobody has answered. */
export function nextNotice(
  reason: NoticeReason,
  { state, severity, cleared, inAreas }: NoticedAlarm,
  routing: Routing,
  { now, date, plantTime }: NoticeTime,
): NoticeStep {
  if (!inAreas || isWorse(routing.min_severity, severity)) return { tell: false, next: null };
  const isNews = reason === 'raised' || reason === 'worsened';
  const isMuted = state === 'shelved' || state === 'out-of-service';
  const cannotRecur = state !== 'shelved' && cleared !== null && date - cleared > SAME_FAULT_WITHIN_MS;
  const isSettled = state === 'acknowledged' || state === 'closed' || cannotRecur;

  if (isScheduled(routing.shifts, plantTime) && (isNews ? !isMuted : state === 'unacknowledged')) {
    const reminder: Notice = { reason: 'reminder', due: now + routing.remind_minutes * MINUTE_MS };
    return { tell: true, next: routing.remind_minutes > 0 && !isSettled ? reminder : null };
  }
  if (isSettled) return { tell: false, next: null };
  // Shifts begin on the minute, and what is held until the same moment goes in one message.
  const due = now + MINUTE_MS - (date % MINUTE_MS);
  return { tell: false, next: { reason: isNews ? 'reminder' : reason, due } };
}

const LONGEST_GATHERING_MS = 30_000;
const MESSAGES_A_MINUTE = 3;

/** A channel's notices that are due. */
export interface Gathering {
  oldest: number;
  newest: number;
  messagesInLastMinute: number;
}

/** A lone alarm goes after the wait. A flood goes when it pauses for that long, or has had half a minute more. */
export function isGathered(
  { oldest, newest, messagesInLastMinute }: Gathering,
  routing: Routing,
  now: number,
): boolean {
  const waitMs = routing.group_wait_s * 1000;
  if (waitMs === 0) return true;
  if (messagesInLastMinute >= MESSAGES_A_MINUTE) return false;
  return now - newest >= waitMs || now - oldest >= waitMs + LONGEST_GATHERING_MS;
}

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 5 * MINUTE_MS;

/** When to try a failed message again, or null if that would be after it expires. */
export function retryAt(attempts: number, expires: number, now: number): number | null {
  const time = now + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
  return time < expires ? time : null;
}
