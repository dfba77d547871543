import { floorTo, MINUTE_MS } from './reading-time.ts';

export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** `time` is 'HH:mm - HH:mm'. An end that is not after its start is on the next day. */
export interface ScheduleEntry {
  day: Weekday;
  time: string;
}

export const TIME_RANGE = /^([01]?\d|2[0-3]):([0-5]\d) ?- ?([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/;

/** This is a time on the plant's clock. `weekday` runs from 1 for Monday to 7 for Sunday. */
export interface WeekTime {
  weekday: number;
  hour: number;
  minute: number;
}

const [DAY_MINUTES, WEEK_MINUTES] = [24 * 60, 7 * 24 * 60];

/** A range includes its start but not its end. An empty schedule covers all times. */
export function isScheduled(entries: readonly ScheduleEntry[], { weekday, hour, minute }: WeekTime): boolean {
  const now = (weekday - 1) * DAY_MINUTES + hour * 60 + minute;
  return (
    entries.length === 0 ||
    entries.some(({ day, time }) => {
      const [fromHour = 0, fromMinute = 0, toHour = 0, toMinute = 0] = (TIME_RANGE.exec(time) ?? [])
        .slice(1)
        .map(Number);
      const [from, to] = [fromHour * 60 + fromMinute, toHour * 60 + toMinute];
      const sinceStart = (now - WEEKDAYS.indexOf(day) * DAY_MINUTES - from + WEEK_MINUTES) % WEEK_MINUTES;
      return sinceStart < (to > from ? to - from : to - from + DAY_MINUTES);
    })
  );
}

/** Every sensor is checked against the same minute, and converting a time to a zone is slow, so the last result is cached. */
const lastByZone = new Map<string, { minute: number; weekTime: WeekTime }>();

function weekTimeOf(minute: number, timeZone: string): WeekTime {
  const last = lastByZone.get(timeZone);
  if (last?.minute === minute) return last.weekTime;
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    hourCycle: 'h23',
    weekday: 'long',
    hour: 'numeric',
    minute: 'numeric',
  }).formatToParts(minute);
  const part = (name: string): string | undefined => parts.find(({ type }) => type === name)?.value;
  const weekTime = {
    weekday: WEEKDAYS.findIndex((day) => day === part('weekday')) + 1,
    hour: Number(part('hour')),
    minute: Number(part('minute')),
  };
  lastByZone.set(timeZone, { minute, weekTime });
  return weekTime;
}

/** An empty schedule means that the machine is always meant to run. */
export function isOffSchedule(schedule: readonly ScheduleEntry[], time: number, timeZone: string): boolean {
  return schedule.length > 0 && !isScheduled(schedule, weekTimeOf(floorTo(time, MINUTE_MS), timeZone));
}
