import { correctsFastClock, followOlderMessages, isDatedInFuture } from '@thrum/domain';
import type { Message, Row } from '../../decode/message.ts';
import type { Series } from './plant-state.ts';

const OVERDUE_INTERVALS = 1.5;

const newestTimes = new WeakMap<readonly Row[], Map<string, number>>();

/** The newest time that a message gives for a sensor, which is the best sign of what its clock reads now. */
function newestTimeIn(rows: readonly Row[], code: string): number {
  let times = newestTimes.get(rows);
  if (!times) {
    newestTimes.set(rows, (times = new Map<string, number>()));
    for (const { sensor, time, isHistorical } of rows)
      if (time !== null && !isHistorical) times.set(sensor, Math.max(time, times.get(sensor) ?? 0));
  }
  return times.get(code) ?? 0;
}

/**
 * Says whether a row that is older than its series' latest reading is the present all the same, because a clock has
 * stepped back. `rows` are all those of its message.
 */
export function detectStepBack(
  series: Series,
  row: Row,
  rows: readonly Row[],
  { arrival, monotonicArrival, backlog }: Pick<Message, 'arrival' | 'monotonicArrival' | 'backlog'>,
  { intervalMs, isOwnGateway }: { intervalMs: number; isOwnGateway: boolean },
): boolean {
  const { latestTime } = series;
  // A sender that reports only changes may bring old values, but the time of its message is its clock.
  const time = row.onChange ? (row.onChange.sent ?? latestTime) : newestTimeIn(rows, row.sensor);
  if (time >= latestTime) return false;
  const message = { time, arrival };
  // Another gateway has a clock of its own.
  if (!isOwnGateway) return isDatedInFuture(latestTime, arrival) && correctsFastClock(message, latestTime);
  // Queued messages arrive all at once, so they show no pace.
  if (backlog) return correctsFastClock(message, latestTime, backlog.outageStart ?? arrival);
  if (row.onChange?.keeper || correctsFastClock(message, latestTime)) return true;

  const outcome = followOlderMessages(series.firstOlder, message, intervalMs);
  // Backfill can keep pace too, but then the present readings go on coming beside it.
  if (outcome === 'stepped back') return monotonicArrival - series.takenAt > intervalMs * OVERDUE_INTERVALS;
  series.firstOlder = outcome;
  return false;
}
