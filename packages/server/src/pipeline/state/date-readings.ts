// Gives each row its time.
import { estimateQueuedTime, isDatedInFuture } from '@thrum/domain';
import type { DecodedBatch, Report, Row } from '../../decode/index.ts';
import type { Sensor, Series } from '../../plant/index.ts';
import { stepBetween } from '../../platform/index.ts';
import { seriesOf } from './discover.ts';
import { correctedArrival, needsTime } from './gateway-clock.ts';
import type { BacklogRows, DatedRow, ReceivedRow, Update } from './update.ts';

/** A row keeps its own time. The server dates a row that has none, or has one from a wrong clock. */
export function dateRow(update: Update, sensor: Sensor, received: ReceivedRow): DatedRow {
  const { row, gateway, message } = received;
  const { arrival, monotonicArrival, retained } = message;
  const isTimeAssigned = needsTime(gateway, row, arrival);
  const isEstimated = isTimeAssigned && !retained && message.backlog !== undefined;
  let { values } = row;
  let time = row.time ?? arrival;
  if (isTimeAssigned) {
    update.needsReceipt = true;
    // A retained message with no time would pass for a new reading at every reconnection.
    if (retained)
      values = values.filter(({ parameter, value }) => sensor.series.get(parameter)?.latestValue !== value);
    const series = values.map(({ parameter }) => seriesOf(update.batch, sensor, parameter));
    const wanted = isEstimated ? estimateTime(update.backlog, sensor, series, received) : arrival;
    time = distinctTime(wanted, series, arrival);
  }
  // A value that has not changed for hours is as current as the message that brings it.
  const sent = row.byException && !isTimeAssigned ? (row.byException.sent ?? arrival) : time;
  return {
    received,
    values,
    time,
    isTimeAssigned,
    isEstimated,
    takenAt: isEstimated ? monotonicArrival - (arrival - time) : monotonicArrival,
    sent,
    arrival: isTimeAssigned || retained ? arrival : correctedArrival(gateway, sent, message),
  };
}

export function intervalOf({ sensor, intervalMs }: Series, { byException }: Row): number {
  return sensor.intervalPinned && !byException ? sensor.intervalMs : (intervalMs ?? sensor.intervalMs);
}

/** Returns how far the series' time jumps with a new latest reading, beyond the time that has really passed. */
export function clockStepOf(
  series: Series,
  { time, takenAt, isTimeAssigned }: DatedRow,
  isStepBack: boolean,
): number {
  // A jump forward may be a mere gap. It is known to be a clock step only if the server dated this reading or the last.
  if (!isStepBack && !isTimeAssigned && series.lastAssignedTime !== series.latestTime) return 0;
  if (series.takenAt === 0) return Math.min(0, time - series.latestTime);
  return stepBetween(
    { wall: series.latestTime, monotonic: series.takenAt },
    { wall: time, monotonic: takenAt },
  );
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
function estimateTime(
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
function distinctTime(wanted: number, series: readonly Series[], arrival: number): number {
  let time = wanted;
  for (const one of series)
    if (arrival >= one.lastAssignedAt) time = Math.max(time, one.lastAssignedTime + 1);
  while (series.some(({ latestTime }) => latestTime === time)) time++;
  return time;
}
