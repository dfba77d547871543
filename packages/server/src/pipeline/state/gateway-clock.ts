// Follows whether a gateway's readings come on time, late, or with a time that cannot be right.
import { isLate, isWrongClock } from '@thrum/domain';
import type { Message, Row } from '../../decode/index.ts';
import type { Gateway } from '../../plant/index.ts';
import type { Batch } from '../batch.ts';
import type { DatedRow } from './update.ts';

/** Backfill after an outage is late too, but it ends sooner than this. */
const LATE_FOR_MS = 30_000;
/** The flag stays this long, so that one sensor with a bad clock among good ones does not make it flicker. */
const WRONG_FOR_MS = 60_000;

export function needsTime(gateway: Gateway | undefined, { time }: Row, arrival: number): boolean {
  return time === null || gateway?.useArrivalTime === true || isWrongClock(time, arrival);
}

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

/** Flags the gateway if this row has a wrong time, or if its rows stay late. `intervalMs` is the sensor's interval. */
export function updateClockFlag(batch: Batch, dated: DatedRow, intervalMs: number): void {
  const { row, gateway, message } = dated.received;
  const isWrong = dated.isTimeAssigned && row.time !== null && !gateway.useArrivalTime;
  if (message.retained || (dated.isEstimated && !isWrong)) return;
  const now = message.monotonicArrival;
  if (isWrong) gateway.wrongUntil = now + WRONG_FOR_MS;
  const isRowLate = !isWrong && isLate(dated.sent, message.arrival, intervalMs);
  gateway.lateSince = isRowLate ? (gateway.lateSince ?? now) : null;

  const before = gateway.clock;
  const staysLate =
    gateway.lateSince !== null && (before === 'late' || now - gateway.lateSince >= LATE_FOR_MS);
  gateway.clock = now < gateway.wrongUntil ? 'wrong' : staysLate ? 'late' : 'ok';
  if (gateway.clock !== before) batch.changedGateways.add(gateway);
}
