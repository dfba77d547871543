// Gives a time to readings that bring none, or one from a wrong clock.
import { estimateQueuedTime, isDatedInFuture, isWrongClock } from '@thrum/domain';
import type { DecodedBatch, Report, Row } from '../../decode/index.ts';
import type { Gateway, Sensor, Series } from '../../plant/index.ts';
import type { BacklogRows, ReceivedRow } from './update.ts';

export function needsTime(gateway: Gateway | undefined, { time }: Row, arrival: number): boolean {
  return time === null || gateway?.useArrivalTime === true || isWrongClock(time, arrival);
}

/** Returns the newest time that a report carries. It is null if its rows have none, and undefined if it has no row. */
export function sentTimeOf(report: Report | undefined): number | null | undefined {
  if (!report?.rows.length) return undefined;
  let newest: number | null = null;
  for (const row of report.rows) {
    const time = row.isHistorical ? null : row.byException ? (row.byException.sent ?? null) : row.time;
    if (time !== null && (newest === null || time > newest)) newest = time;
  }
  return newest;
}

const backlogKey = (companyId: number, gatewayCode: string, { sensor, values }: Row): string =>
  `${companyId}/${gatewayCode}/${sensor}/${values[0]?.parameter ?? ''}`;

/** A backlog row's time is estimated from how many rows like it follow, so they are counted first. */
export function countBacklogRows(items: DecodedBatch['items']): BacklogRows {
  const backlog: BacklogRows = { waiting: new Map(), mayBeMore: false };
  for (const item of items) {
    if (item.type !== 'message' || !item.message.backlog) continue;
    const { company, reports, message } = item;
    backlog.mayBeMore = item.message.backlog.mayBeMore;
    for (const { gateway, rows } of reports)
      for (const row of rows) {
        if (!company || !needsTime(company.gateways.get(gateway), row, message.arrival)) continue;
        const key = backlogKey(company.id, gateway, row);
        backlog.waiting.set(key, (backlog.waiting.get(key) ?? 0) + 1);
      }
  }
  return backlog;
}

/** Estimates the time at which a row from a backlog was sent. */
export function estimateTime(
  backlog: BacklogRows,
  sensor: Sensor,
  series: readonly Series[],
  { gateway, row, message }: ReceivedRow,
): number {
  const key = backlogKey(sensor.companyId, gateway.code, row);
  const waiting = backlog.waiting.get(key) ?? 1;
  backlog.waiting.set(key, Math.max(1, waiting - 1));
  const { arrival } = message;
  const previous = Math.max(0, ...series.map(({ latestTime }) => latestTime));
  return estimateQueuedTime({
    outageStart: message.backlog?.outageStart ?? null,
    arrival,
    previous: previous > 0 && !isDatedInFuture(previous, arrival) ? Math.min(previous, arrival) : null,
    intervalMs: sensor.intervalPinned ? sensor.intervalMs : (series[0]?.intervalMs ?? null),
    waiting,
    mayBeMore: backlog.mayBeMore,
  });
}

/**
 * Moves an assigned time past the last one of each series, so that no reading is merged away. After a step back of the
 * server's clock the last one no longer counts, or readings would stay in the future, 1 ms apart.
 */
export function distinctTime(wanted: number, series: readonly Series[], arrival: number): number {
  let time = wanted;
  for (const one of series)
    if (arrival >= one.lastAssignedAt) time = Math.max(time, one.lastAssignedTime + 1);
  while (series.some(({ latestTime }) => latestTime === time)) time++;
  return time;
}
