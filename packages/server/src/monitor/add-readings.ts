import { DEFAULT_INTERVAL_MS, freshUntil, gapsOf, isLate, isWrongClock } from '@thrum/domain';
import type { Message, Row } from '../ingest/message.ts';
import { advance, type Batch } from './batch.ts';
import { watchClock } from './gateway-clock.ts';
import type { Holds } from './holds.ts';
import type { Gateway, Sensor, Series } from './plant-state.ts';

export type Arrival = Pick<Message, 'arrival' | 'retained' | 'brokerId'>;

export interface RowOutcome {
  usedArrivalTime: boolean;
  /** At least one of its values is live. */
  isLive: boolean;
  /** At least one of its values became the latest of its series. */
  isLatest: boolean;
  /** The interval of its slowest series. */
  intervalMs: number;
}

/** Dates one row's values, and adds them to the batch and to their series. */
export function addReadings(
  batch: Batch,
  holds: Holds,
  gateway: Gateway,
  sensor: Sensor,
  row: Row,
  { arrival, retained }: Arrival,
): RowOutcome {
  const claimed = gateway.useArrivalTime ? null : row.time;
  const wrongClock = claimed !== null && isWrongClock(claimed, arrival);
  const given = claimed === null || wrongClock;

  // A replay with no time would pass for a new reading at every reconnect.
  const all = row.values.map(({ parameter, value }) => ({
    series: batch.seriesOf(sensor, parameter),
    value,
  }));
  const values = retained && given ? all.filter(({ series, value }) => series.latestValue !== value) : all;

  let time = given ? arrival : claimed;
  if (given) {
    for (const { series } of values) time = Math.max(time, series.lastGivenTime + 1);
    while (values.some(({ series }) => series.latestTime === time)) time++;
  }

  // A value that has not changed for hours is as current as the message that brings it.
  const { onChange } = row;
  const sent = onChange && !given ? (onChange.sent ?? arrival) : time;
  let live = false;
  let latest = false;
  let longestIntervalMs = 0;
  for (const { series, value } of values) {
    const isLatest = time > series.latestTime;
    if (isLatest) advance(series, time, value, given);
    else if (time < series.latestTime) batch.backfilled.add(sensor);
    if (given) series.lastGivenTime = time;
    if (onChange)
      hold(
        holds,
        series,
        onChange,
        value === series.latestValue && !isLate(sent, arrival, 0),
        arrival,
        isLatest,
      );

    const isPinned = sensor.intervalPinned && !onChange;
    const intervalMs = isPinned ? sensor.intervalMs : (series.intervalMs ?? sensor.intervalMs);
    const until = isLatest ? freshUntil({ time: sent, arrival, retained }, intervalMs) : 0;
    batch.readings.push({
      series,
      time,
      value,
      isLatest,
      freshUntil: until,
      intervalMs: series.intervalMs,
    });
    live ||= until > 0;
    latest ||= isLatest;
    longestIntervalMs = Math.max(longestIntervalMs, intervalMs);
  }

  if (!retained) {
    const timeliness = wrongClock ? 'wrong' : isLate(sent, arrival, longestIntervalMs) ? 'late' : 'timely';
    if (watchClock(gateway, timeliness, arrival)) batch.changed.gateways.add(gateway);
  }
  return { usedArrivalTime: given, isLive: live, isLatest: latest, intervalMs: longestIntervalMs };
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
