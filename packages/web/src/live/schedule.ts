import { floorTo, isScheduled, MINUTE_MS, type ScheduleEntry, type WeekTime } from '@thrum/domain';
import { toLocalTime } from '../format/time.ts';

/** Every sensor is checked against the same minute, and converting a time to a zone is slow, so the last result is cached. */
let last: { minute: number; timeZone: string; weekTime: WeekTime } | undefined;

function weekTimeOf(minute: number, timeZone: string): WeekTime {
  if (last?.minute === minute && last.timeZone === timeZone) return last.weekTime;
  const clock = new Date(toLocalTime(minute, timeZone));
  const weekTime = {
    weekday: clock.getUTCDay() || 7,
    hour: clock.getUTCHours(),
    minute: clock.getUTCMinutes(),
  };
  last = { minute, timeZone, weekTime };
  return weekTime;
}

/** An empty schedule means that the machine is always meant to run. */
export function isOffSchedule(schedule: readonly ScheduleEntry[], time: number, timeZone: string): boolean {
  return schedule.length > 0 && !isScheduled(schedule, weekTimeOf(floorTo(time, MINUTE_MS), timeZone));
}
