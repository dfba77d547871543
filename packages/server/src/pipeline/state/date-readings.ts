// Gives a time to readings that bring none, or one from a wrong clock.
import { estimateQueuedTime, isDatedInFuture, isWrongClock } from '@thrum/domain';
import type { Message, Row } from '../../decode/message.ts';
import type { Gateway, Sensor, Series } from './plant-state.ts';

export function needsTime(gateway: Gateway | undefined, { time }: Row, arrival: number): boolean {
  return time === null || gateway?.useArrivalTime === true || isWrongClock(time, arrival);
}

/** Counts the rows that a batch holds from brokers' backlogs, so that their times can be spread over the outage. */
export class BacklogRows {
  readonly #waiting = new Map<string, number>();
  /** The batch ends inside a backlog, so its counts may be too low. */
  mayBeMore = false;

  add(companyId: number, gatewayCode: string, row: Row): void {
    const key = keyOf(companyId, gatewayCode, row);
    this.#waiting.set(key, (this.#waiting.get(key) ?? 0) + 1);
  }

  /** Says how many rows like this one were still to be dated, itself included. */
  take(companyId: number, gatewayCode: string, row: Row): number {
    const key = keyOf(companyId, gatewayCode, row);
    const waiting = this.#waiting.get(key) ?? 1;
    this.#waiting.set(key, Math.max(1, waiting - 1));
    return waiting;
  }
}

const keyOf = (companyId: number, gatewayCode: string, { sensor, values }: Row): string =>
  `${companyId}/${gatewayCode}/${sensor}/${values[0]?.parameter ?? ''}`;

/** The time at which a row from a backlog was probably sent. */
export function estimatedTime(
  rows: BacklogRows,
  sensor: Sensor,
  { gateway, row }: { gateway: Gateway; row: Row },
  series: readonly Series[],
  { arrival, backlog }: Pick<Message, 'arrival' | 'backlog'>,
): number {
  const previous = Math.max(0, ...series.map(({ latestTime }) => latestTime));
  return estimateQueuedTime({
    outageStart: backlog?.outageStart ?? null,
    arrival,
    previous: previous > 0 && !isDatedInFuture(previous, arrival) ? Math.min(previous, arrival) : null,
    intervalMs: sensor.intervalPinned ? sensor.intervalMs : (series[0]?.intervalMs ?? null),
    waiting: rows.take(sensor.companyId, gateway.code, row),
    mayBeMore: rows.mayBeMore,
  });
}

/**
 * Moves a given time past the last one of each series, so that no reading is merged away. After a step back of the
 * server's clock the last one no longer counts, or readings would stay in the future, 1 ms apart.
 */
export function distinctTime(wanted: number, series: readonly Series[], arrival: number): number {
  let time = wanted;
  for (const one of series) if (arrival >= one.lastGivenAt) time = Math.max(time, one.lastGivenTime + 1);
  while (series.some(({ latestTime }) => latestTime === time)) time++;
  return time;
}
