// Follows whether a gateway's readings come on time, late, or with a time that cannot be right.
import { isLate, isWrongClock } from '@thrum/domain';
import type { Message } from '../../decode/index.ts';
import type { Gateway } from '../../plant/index.ts';

/** Backfill after an outage is late too, but it ends sooner than this. */
const LATE_FOR_MS = 30_000;
/** The flag stays this long, so that one sensor with a bad clock among good ones does not make it flicker. */
const WRONG_FOR_MS = 60_000;

/**
 * Returns the arrival time from which a reading's age is measured. If the server's clock steps forward, a gateway that
 * was on time has not become late, so its readings are measured against that clock as it was set before.
 */
export function correctedArrival(
  gateway: Gateway,
  sent: number,
  { arrival, monotonicArrival }: Message,
): number {
  if (!isLate(sent, arrival, 0)) {
    gateway.timelyOffsetMs = arrival - monotonicArrival;
    return arrival;
  }
  const beforeStep = monotonicArrival + (gateway.timelyOffsetMs ?? Infinity);
  return beforeStep < arrival && !isWrongClock(sent, beforeStep) ? beforeStep : arrival;
}

/** Takes one row's timeliness into account, and returns whether the flag changed. `now` is on the monotonic clock. */
export function updateClockFlag(
  gateway: Gateway,
  timeliness: 'timely' | 'late' | 'wrong',
  now: number,
): boolean {
  if (timeliness === 'wrong') gateway.wrongUntil = now + WRONG_FOR_MS;
  gateway.lateSince = timeliness === 'late' ? (gateway.lateSince ?? now) : null;

  const before = gateway.clock;
  const staysLate =
    gateway.lateSince !== null && (before === 'late' || now - gateway.lateSince >= LATE_FOR_MS);
  gateway.clock = now < gateway.wrongUntil ? 'wrong' : staysLate ? 'late' : 'ok';
  return gateway.clock !== before;
}
