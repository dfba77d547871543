// Decides what each reading of a row is to its series: the latest, a repeat, a conflict or backfill.
import { DEFAULT_INTERVAL_MS, displaces, freshUntil, gapsOf, isLate, type Translatable } from '@thrum/domain';
import { conflictReason } from '../../history/conflict-reason.ts';
import type { Message, Row } from '../../decode/message.ts';
import { stepBetween } from '../../platform/clock.ts';
import { advance, type Batch, type Judged } from './batch.ts';
import { distinctTime, estimatedTime, needsTime } from './date-readings.ts';
import { detectStepBack } from './detect-step-back.ts';
import { arrivalToJudgeBy, watchClock } from './gateway-clock.ts';
import type { Holds } from './holds.ts';
import type { Gateway, Sensor, Series } from './plant-state.ts';

export type Arrival = Pick<Message, 'arrival' | 'monotonicArrival' | 'retained' | 'brokerId' | 'backlog'>;

export interface RowOutcome {
  usedArrivalTime: boolean;
  /** At least one of its values is live. */
  isLive: boolean;
  /** At least one of its values became the latest of its series. */
  isLatest: boolean;
  /** The interval of its slowest series. */
  intervalMs: number;
  /** One reason for each value that differs from the one that its series already has for that time. */
  conflicts?: Translatable[];
}

/** A row with the gateway that sent it, and all the rows of the same message. */
export interface SentRow {
  gateway: Gateway;
  row: Row;
  rows: readonly Row[];
}

function intervalOf({ sensor, intervalMs }: Series, { onChange }: Row): number {
  return sensor.intervalPinned && !onChange ? sensor.intervalMs : (intervalMs ?? sensor.intervalMs);
}

/** How far the series' time jumps with this reading, beyond the time that has really passed. */
function stepOf(series: Series, time: number, takenAt: number): number {
  if (series.takenAt === 0) return Math.min(0, time - series.latestTime);
  const before = { wall: series.latestTime, monotonic: series.takenAt };
  return stepBetween(before, { wall: time, monotonic: takenAt });
}

/** Dates one row's values, and adds them to the batch and to their series. */
export function addReadings(
  batch: Batch,
  holds: Holds,
  sensor: Sensor,
  { gateway, row, rows }: SentRow,
  delivery: Arrival,
): RowOutcome {
  const { arrival, monotonicArrival, retained } = delivery;
  const isTimeGiven = needsTime(gateway, row, arrival);
  const wrongClock = isTimeGiven && row.time !== null && !gateway.useArrivalTime;
  const isEstimated = isTimeGiven && !retained && delivery.backlog !== undefined;

  // A replay with no time would pass for a new reading at every reconnect.
  const values =
    retained && isTimeGiven
      ? row.values.filter(({ parameter, value }) => sensor.series.get(parameter)?.latestValue !== value)
      : row.values;
  let time = row.time ?? arrival;
  if (isTimeGiven) {
    const series = values.map(({ parameter }) => batch.seriesOf(sensor, parameter));
    const wanted = isEstimated
      ? estimatedTime(batch.backlogRows, sensor, { gateway, row }, series, delivery)
      : arrival;
    time = distinctTime(wanted, series, arrival);
  }
  const takenAt = isEstimated ? monotonicArrival - (arrival - time) : monotonicArrival;
  // A value that has not changed for hours is as current as the message that brings it.
  const { onChange } = row;
  const sent = onChange && !isTimeGiven ? (onChange.sent ?? arrival) : time;
  const now = isTimeGiven || retained ? arrival : arrivalToJudgeBy(gateway, sent, delivery);

  const outcome: RowOutcome = { usedArrivalTime: isTimeGiven, isLive: false, isLatest: false, intervalMs: 0 };
  for (const { parameter, value } of values) {
    const series = batch.seriesOf(sensor, parameter);
    const { latestTime, latestValue } = series;
    const isConflict = time === latestTime && value !== latestValue;
    if (isConflict) {
      (outcome.conflicts ??= []).push(conflictReason(sensor.code, parameter, time, latestValue, value));
      outcome.intervalMs = Math.max(outcome.intervalMs, intervalOf(series, row));
      // History keeps the value that stands. But a sender that reports only changes may send no other for days, so its
      // last one is the latest.
      if (!displaces(parameter, value, latestValue) && !onChange) continue;
    }
    const isStepBack =
      time < latestTime &&
      !retained &&
      (isTimeGiven ||
        detectStepBack(series, row, rows, delivery, {
          intervalMs: intervalOf(series, row),
          isOwnGateway: sensor.gateway === gateway,
        }));
    const isLatest = time > latestTime || isStepBack || isConflict;
    // A jump forward is known for a step only where the server's clock dated this reading or the last.
    const mayHaveStepped = isStepBack || (isLatest && (isTimeGiven || series.lastGivenTime === latestTime));
    const stepMs = mayHaveStepped ? stepOf(series, time, takenAt) : 0;

    if (isConflict) series.latestValue = value;
    else if (isLatest) {
      advance(series, time, value, isEstimated ? null : { stepMs, isTimeGiven });
      series.takenAt = takenAt;
    }
    if (time < latestTime || isConflict) batch.backfilled.add(sensor);
    if (isTimeGiven) [series.lastGivenTime, series.lastGivenAt] = [time, arrival];
    if (onChange) {
      const isCurrent = value === series.latestValue && !isLate(sent, now, 0);
      hold(holds, series, onChange, isCurrent, monotonicArrival, isLatest);
    }

    const intervalMs = intervalOf(series, row);
    const until =
      isLatest && !isEstimated ? freshUntil({ time: sent, arrival: now, retained }, intervalMs) : 0;
    const reading: Judged = {
      series,
      time,
      value,
      isLatest,
      freshUntil: until && until - now + monotonicArrival,
      intervalMs: series.intervalMs,
      isTimeGiven,
    };
    if (isStepBack || isConflict) reading.replaces = isConflict ? 'conflict' : 'step back';
    if (stepMs !== 0) reading.stepMs = stepMs;
    if (!isEstimated && isLatest) series.freshUntil = reading.freshUntil;
    else if (isLatest && series.freshUntil > monotonicArrival) reading.stillFreshUntil = series.freshUntil;
    batch.readings.push(reading);

    outcome.isLive ||= until > 0;
    outcome.isLatest ||= isLatest;
    outcome.intervalMs = Math.max(outcome.intervalMs, intervalMs);
  }

  if (!retained && (wrongClock || !isEstimated)) {
    const timeliness = wrongClock ? 'wrong' : isLate(sent, arrival, outcome.intervalMs) ? 'late' : 'timely';
    if (watchClock(gateway, timeliness, monotonicArrival)) batch.changed.gateways.add(gateway);
  }
  return outcome;
}

/** The gaps between changes say nothing of how soon the sensor should be missed. */
function hold(
  holds: Holds,
  series: Series,
  { keeper, device }: NonNullable<Row['onChange']>,
  isCurrent: boolean,
  now: number,
  isShown: boolean,
): void {
  [series.intervalMs, series.gapsMs] = [DEFAULT_INTERVAL_MS, gapsOf(DEFAULT_INTERVAL_MS)];
  if (keeper && isCurrent) holds.hold(series, keeper, device, now, isShown);
  else holds.drop(series);
}
