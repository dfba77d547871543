import { isLate, isWrongClock } from '@thrum/domain';
import type { GatewayState } from '@thrum/protocol';
import type { Message } from '../../decode/message.ts';

/** Backfill after an outage is late too, but it ends. */
const LATE_FOR_MS = 30_000;
/** One sensor with a bad clock among good ones must not make the flag flicker. */
const WRONG_FOR_MS = 60_000;

export interface ClockWatch {
  clock: GatewayState['clock'];
  lateSince: number | null;
  wrongUntil: number;
  /** The server's wall clock less its monotonic one, when the gateway was last on time. */
  timelyOffsetMs: number | null;
}

/**
 * The arrival against which a reading's age is judged. When the server's clock steps forward, a gateway that was on
 * time is no later than it was, so its readings are held against that clock as it was set before.
 */
export function arrivalToJudgeBy(
  watch: ClockWatch,
  sent: number,
  { arrival, monotonicArrival }: Pick<Message, 'arrival' | 'monotonicArrival'>,
): number {
  if (!isLate(sent, arrival, 0)) {
    watch.timelyOffsetMs = arrival - monotonicArrival;
    return arrival;
  }
  const before = monotonicArrival + (watch.timelyOffsetMs ?? Infinity);
  return before < arrival && !isWrongClock(sent, before) ? before : arrival;
}

export type Timeliness = 'timely' | 'late' | 'wrong';

/** Takes one reading's timeliness into account, and says whether the flag changed. `arrival` is monotonic. */
export function watchClock(watch: ClockWatch, timeliness: Timeliness, arrival: number): boolean {
  if (timeliness === 'wrong') watch.wrongUntil = arrival + WRONG_FOR_MS;
  watch.lateSince = timeliness === 'late' ? (watch.lateSince ?? arrival) : null;

  const before = watch.clock;
  const staysLate =
    watch.lateSince !== null && (before === 'late' || arrival - watch.lateSince >= LATE_FOR_MS);
  watch.clock = arrival < watch.wrongUntil ? 'wrong' : staysLate ? 'late' : 'ok';
  return watch.clock !== before;
}
