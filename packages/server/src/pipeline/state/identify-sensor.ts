// Decides which sensor a row belongs to when more than one sender uses its code.
import {
  isDiagnostic,
  isFarApart,
  isLate,
  limitsPassed,
  type OwnerStatus,
  type RowKind,
  type SenderRow,
} from '@thrum/domain';
import {
  ownerOf,
  senderKey,
  senderComparisonOf,
  type Company,
  type Sender,
  type Sensor,
  type SensorRoute,
} from '../../plant/index.ts';
import { needsTime } from './gateway-clock.ts';
import type { ReceivedRow } from './update.ts';

export interface Identity {
  sensor: Sensor;
  /**
   * Nearly every row is "from owner". A row from a second sender is a "copy" of a known row, old "backfill", a new
   * reading of the "same" sensor, a sign that the sensor has "moved" to that sender, or a reading of an "other sensor".
   */
  rowKind: RowKind | 'from owner';
}

/** A sensor that has no edge node on record belongs to the first edge node that its gateway brings. */
export function isOwner({ brokerId, gateway, edgeNode }: Sensor, sender: Sender): boolean {
  return (
    brokerId === sender.brokerId &&
    gateway?.code === sender.gatewayCode &&
    (edgeNode === sender.edgeNode || !edgeNode)
  );
}

export function isOwnerReporting({ activity, gateway }: Sensor, now: number): boolean {
  if (activity.device) return activity.device.isConnected;
  return gateway !== null && gateway.status !== 'offline' && now < activity.reportingUntil;
}

/** A value that is reported by exception is as recent as the message that brings it. */
export function rowTimeOf({ row, gateway, message: { arrival } }: ReceivedRow): number {
  if (needsTime(gateway, row, arrival)) return arrival;
  return (row.byException ? row.byException.sent : row.time) ?? arrival;
}

/** Battery and signal are left out, since two gateways receive one sensor with different strength. */
function comparableRowOf(sensor: Sensor, received: ReceivedRow): SenderRow {
  const { row, gateway, message } = received;
  const time = rowTimeOf(received);
  const intervals = Array.from(sensor.series.values(), ({ intervalMs }) => intervalMs ?? 0);
  return {
    time,
    at: message.monotonicArrival,
    values: row.values.filter(({ parameter }) => !isDiagnostic(parameter)),
    isLate: isLate(time, message.arrival, Math.max(0, ...intervals)),
    isQueued: message.backlog !== undefined && needsTime(gateway, row, message.arrival),
  };
}

/** Values on two sides of a limit disagree however close they are, so that neither can hide the other. */
function disagreementFor({ series }: Sensor): OwnerStatus['disagree'] {
  return (parameter, one, other) => {
    const rule = series.get(parameter)?.limits?.rule;
    return isFarApart(parameter, one, other) || limitsPassed(one, rule) !== limitsPassed(other, rule);
  };
}

function compareWithSensor(sensor: Sensor, received: ReceivedRow): Identity['rowKind'] {
  const { sender } = received;
  const isFromOwner = isOwner(sensor, sender);
  if (isFromOwner && !sensor.activity.senders) return 'from owner';
  if (sensor.gateway === null) return 'moved';
  const row = comparableRowOf(sensor, received);
  if (row.values.length === 0) return isFromOwner ? 'from owner' : 'same';
  const senders = senderComparisonOf(sensor);
  if (isFromOwner) return senders.record(senderKey(ownerOf(sensor)), row) ? 'copy' : 'from owner';

  const isOwnerLive = isOwnerReporting(sensor, row.at);
  const disagree = disagreementFor(sensor);
  // Another node has this sensor's readings in memory, so only a review of what is stored can compare them.
  if (!sensor.isLocal && !senders.isStillTrusted(senderKey(sender), row, disagree)) return 'other sensor';
  if (!sensor.isLocal) return isOwnerLive ? 'same' : 'moved';
  return senders.classify(senderKey(sender), row, {
    owner: senderKey(ownerOf(sensor)),
    isOwnerLive,
    isOwnerReportingByException: sensor.activity.device?.isConnected ?? false,
    isIntervalKnown:
      sensor.intervalPinned || [...sensor.series.values()].some((one) => one.intervalMs !== null),
    disagree,
  });
}

/** `known` is the sensor that the row's route leads to, or else the one that has its code. */
export function identifySensor(
  company: Company,
  known: Sensor,
  route: SensorRoute | undefined,
  received: ReceivedRow,
): Identity {
  const rowKind = compareWithSensor(known, received);
  if (rowKind !== 'other sensor') return { sensor: known, rowKind };
  if (route?.state === 'joined') {
    const isReporting = isOwnerReporting(known, received.message.monotonicArrival);
    return { sensor: known, rowKind: isReporting ? 'same' : 'moved' };
  }
  // A sensor that was split from this code earlier may itself have moved, or be received by two gateways.
  const routes = company.routes.get(received.row.sensor)?.values() ?? [];
  for (const sensor of new Set(Array.from(routes, (one) => one.sensor))) {
    const found = sensor === known || sensor.removed ? rowKind : compareWithSensor(sensor, received);
    if (found !== 'other sensor') return { sensor, rowKind: found };
  }
  return { sensor: known, rowKind };
}

/**
 * A connected Sparkplug device may never send another row, so a review could learn nothing more. The row is surely
 * another sensor's if it comes from another Sparkplug group, or is far from the device's current values.
 */
export function isSurelyAnotherSensor(first: Sensor, { row, sender }: ReceivedRow): boolean {
  const { activity, edgeNode, series } = first;
  if (!activity.device?.isConnected || activity.senders?.isTrusted(senderKey(sender))) return false;
  return (
    edgeNode.split('/')[0] !== sender.edgeNode.split('/')[0] ||
    row.values.some(({ parameter, value }) =>
      isFarApart(parameter, value, series.get(parameter)?.latestValue ?? value),
    )
  );
}

/**
 * A second gateway's clock may be behind the first's. If its row is further beyond the limits than the latest reading,
 * the row is dated just after that reading. Otherwise it would be taken for backfill, and would raise no alarm.
 */
export function redateIfWorse(sensor: Sensor, received: ReceivedRow): ReceivedRow {
  const { row } = received;
  let { time } = row;
  for (const { parameter, value } of row.values) {
    const series = sensor.series.get(parameter);
    if (!series || time === null || time >= series.latestTime) continue;
    const rule = series.limits?.rule;
    if (limitsPassed(value, rule) > limitsPassed(series.latestValue, rule)) time = series.latestTime + 1;
  }
  return time === row.time ? received : { ...received, row: { ...row, time } };
}
