// Compares each value of a row with the latest reading of its series. A newer one becomes the latest, an older one is
// backfill and goes only to history, and a different value for the same time is a conflict.
import {
  DEFAULT_INTERVAL_MS,
  replacesStoredValue,
  freshUntil,
  gapsFromInterval,
  isLate,
  learnedInterval,
  recordGap,
} from '@thrum/domain';
import type { Row } from '../../decode/index.ts';
import { conflictReason } from '../../history/index.ts';
import type { Sensor, Series, SeriesReading } from '../../plant/index.ts';
import { stepBetween } from '../../platform/index.ts';
import { distinctTime, estimateTime, needsTime } from './date-readings.ts';
import { detectStepBack } from './detect-step-back.ts';
import { seriesOf } from './discover.ts';
import { correctedArrival, updateClockFlag } from './gateway-clock.ts';
import type { ReceivedRow, Update } from './update.ts';

/** Readings with no time that arrive closer together than this were queued somewhere, so their gap means nothing. */
const BURST_GAP_MS = 50;

export interface RowOutcome {
  /** At least one of the row's values is live, which means that it arrived soon enough to be shown as current. */
  isLive: boolean;
  /** At least one of its values became the latest of its series. */
  isLatest: boolean;
  /** This is the interval of its slowest series. */
  intervalMs: number;
}

/** All the readings of a row share these times. */
interface RowTimes {
  time: number;
  /** The server dated the row, because it had no time or a wrong one. */
  isTimeAssigned: boolean;
  /** The row waited in a broker's backlog, so its time is only an estimate. */
  isEstimated: boolean;
  /** The row was taken at this moment on the monotonic clock. */
  takenAt: number;
  /** The row's age is `arrival` minus `sent`. */
  sent: number;
  arrival: number;
}

/** Dates one row's values, and adds them to their series and to the batch. */
export function addReadings(update: Update, sensor: Sensor, received: ReceivedRow): RowOutcome {
  const { row, gateway, message } = received;
  const isTimeAssigned = needsTime(gateway, row, message.arrival);
  update.needsReceipt ||= isTimeAssigned;
  // A retained message with no time would pass for a new reading at every reconnection.
  const values =
    message.retained && isTimeAssigned
      ? row.values.filter(({ parameter, value }) => sensor.series.get(parameter)?.latestValue !== value)
      : row.values;
  const times = dateRow(update, sensor, received, values, isTimeAssigned);

  const outcome: RowOutcome = { isLive: false, isLatest: false, intervalMs: 0 };
  for (const { parameter, value } of values) {
    const series = seriesOf(update.batch, sensor, parameter);
    const reading = addReading(update, series, value, received, times);
    outcome.isLive ||= reading !== null && reading.freshUntil !== 0;
    outcome.isLatest ||= reading !== null && reading.isLatest;
    outcome.intervalMs = Math.max(outcome.intervalMs, intervalOf(series, row));
  }

  const isClockWrong = isTimeAssigned && row.time !== null && !gateway.useArrivalTime;
  if (!message.retained && (isClockWrong || !times.isEstimated)) {
    const isRowLate = isLate(times.sent, message.arrival, outcome.intervalMs);
    const timeliness = isClockWrong ? 'wrong' : isRowLate ? 'late' : 'timely';
    if (updateClockFlag(gateway, timeliness, message.monotonicArrival))
      update.batch.changedGateways.add(gateway);
  }
  return outcome;
}

function dateRow(
  { batch, backlog }: Update,
  sensor: Sensor,
  received: ReceivedRow,
  values: Row['values'],
  isTimeAssigned: boolean,
): RowTimes {
  const { row, gateway, message } = received;
  const { arrival, monotonicArrival, retained } = message;
  const isEstimated = isTimeAssigned && !retained && message.backlog !== undefined;
  let time = row.time ?? arrival;
  if (isTimeAssigned) {
    const series = values.map(({ parameter }) => seriesOf(batch, sensor, parameter));
    time = distinctTime(
      isEstimated ? estimateTime(backlog, sensor, series, received) : arrival,
      series,
      arrival,
    );
  }
  // A value that has not changed for hours is as current as the message that brings it.
  const sent = row.byException && !isTimeAssigned ? (row.byException.sent ?? arrival) : time;
  return {
    time,
    isTimeAssigned,
    isEstimated,
    takenAt: isEstimated ? monotonicArrival - (arrival - time) : monotonicArrival,
    sent,
    arrival: isTimeAssigned || retained ? arrival : correctedArrival(gateway, sent, message),
  };
}

/** The result is null if the value loses a conflict with the one that its series already has for that time. */
function addReading(
  { batch, memory, problems }: Update,
  series: Series,
  value: number,
  received: ReceivedRow,
  times: RowTimes,
): SeriesReading | null {
  const { row, message } = received;
  const { time, isTimeAssigned, isEstimated, sent, arrival } = times;
  const { retained, monotonicArrival } = message;
  const { sensor, parameter, latestTime, latestValue } = series;

  const isConflict = time === latestTime && value !== latestValue;
  if (isConflict) {
    problems.push(conflictReason(sensor.code, parameter, time, latestValue, value));
    // A device that reports only changes may send no other value for days, so its last one becomes the latest.
    if (!replacesStoredValue(parameter, value, latestValue) && !row.byException) return null;
  }
  const isStepBack =
    time < latestTime &&
    !retained &&
    (isTimeAssigned || detectStepBack(series, received, intervalOf(series, row)));
  const isLatest = time > latestTime || isStepBack || isConflict;
  // A jump forward may be a mere gap. It is known to be a clock step only if the server dated this reading or the last.
  const mayHaveStepped =
    isStepBack || (isLatest && (isTimeAssigned || series.lastAssignedTime === latestTime));
  const stepMs = mayHaveStepped ? clockStepOf(series, times) : 0;

  if (isConflict) series.latestValue = value;
  else if (isLatest) setLatest(series, value, times, stepMs);
  if (time < latestTime || isConflict) batch.backfilled.add(sensor);
  if (isTimeAssigned) [series.lastAssignedTime, series.lastAssignedAt] = [time, message.arrival];
  if (row.byException) {
    // The gaps between changes say nothing about how soon the sensor should be missed.
    [series.intervalMs, series.gapsMs] = [DEFAULT_INTERVAL_MS, gapsFromInterval(DEFAULT_INTERVAL_MS)];
    const device = memory.reportByException.deviceOf(row.byException);
    const isCurrent = value === series.latestValue && !isLate(sent, arrival, 0);
    if (device && isCurrent) memory.reportByException.keepFresh(series, device, monotonicArrival, isLatest);
    else memory.reportByException.letExpire(series);
  }

  const mayBeLive = isLatest && !isEstimated;
  const until = mayBeLive ? freshUntil({ time: sent, arrival, retained }, intervalOf(series, row)) : 0;
  const reading: SeriesReading = {
    series,
    time,
    value,
    isLatest,
    freshUntil: until && until - arrival + monotonicArrival,
    intervalMs: series.intervalMs,
    isTimeAssigned,
  };
  if (isStepBack || isConflict) reading.replaces = isConflict ? 'conflict' : 'step back';
  if (stepMs !== 0) reading.stepMs = stepMs;
  if (mayBeLive) series.freshUntil = reading.freshUntil;
  else if (isLatest && series.freshUntil > monotonicArrival) reading.stillFreshUntil = series.freshUntil;
  batch.readings.push(reading);
  return reading;
}

/** Each series learns its own interval, since a sensor may send its parameters at different rates. */
function setLatest(series: Series, value: number, times: RowTimes, stepMs: number): void {
  const gapMs = times.time - series.latestTime - stepMs;
  const isBurst = gapMs <= 0 || (times.isTimeAssigned && gapMs < BURST_GAP_MS);
  if (!times.isEstimated && !isBurst && series.latestTime > series.importedUntil) {
    recordGap(series.gapsMs, gapMs);
    series.intervalMs = learnedInterval(series.gapsMs);
  }
  series.latestTime = times.time;
  series.latestValue = value;
  series.takenAt = times.takenAt;
  series.firstOlder = null;
}

function intervalOf({ sensor, intervalMs }: Series, { byException }: Row): number {
  return sensor.intervalPinned && !byException ? sensor.intervalMs : (intervalMs ?? sensor.intervalMs);
}

/** Returns how far the series' time jumps with this reading, beyond the time that has really passed. */
function clockStepOf(series: Series, { time, takenAt }: RowTimes): number {
  if (series.takenAt === 0) return Math.min(0, time - series.latestTime);
  return stepBetween(
    { wall: series.latestTime, monotonic: series.takenAt },
    { wall: time, monotonic: takenAt },
  );
}
