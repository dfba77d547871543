// Decides which sensor a row belongs to, where more than one sender uses its code.
import {
  isDiagnostic,
  isFarApart,
  isLate,
  limitsPassed,
  type Circumstances,
  type Finding,
  type HeardRow,
} from '@thrum/domain';
import type { Row } from '../../decode/message.ts';
import type { Arrival } from './add-readings.ts';
import { needsTime } from './date-readings.ts';
import { keyOf, ownerOf, type Sender } from './hearing.ts';
import type { Company, Gateway, Sensor } from './plant-state.ts';
import type { Route } from './routes.ts';

export interface Delivered {
  row: Row;
  gateway: Gateway;
  sender: Sender;
  arrival: Arrival;
}

export interface Identity {
  sensor: Sensor;
  /** With "other sensor", the row belongs to no sensor that is known yet. */
  finding: Finding | 'own';
}

/** A sensor that was stored before its edge node was recorded belongs to the first node that its gateway brings. */
export function isOwner({ site, gateway, edgeNode }: Sensor, sender: Sender): boolean {
  return (
    site === sender.site &&
    gateway?.code === sender.gatewayCode &&
    (edgeNode === sender.edgeNode || !edgeNode)
  );
}

export function isOwnerLive({ hearing, gateway }: Sensor, now: number): boolean {
  if (hearing.onChange?.keeper) return hearing.isVouching;
  return gateway !== null && gateway.status !== 'offline' && now < hearing.heardUntil;
}

/** A value that is reported on change is as recent as the message that brings it. */
export function timeOf({ row, gateway, arrival: { arrival } }: Delivered): number {
  return (needsTime(gateway, row, arrival) ? null : row.onChange ? row.onChange.sent : row.time) ?? arrival;
}

/** Battery and signal are left out, since two gateways hear one sensor with different strength. */
function heardRowOf(sensor: Sensor, delivered: Delivered): HeardRow {
  const { row, gateway, arrival } = delivered;
  const time = timeOf(delivered);
  const intervals = Array.from(sensor.series.values(), ({ intervalMs }) => intervalMs ?? 0);
  return {
    time,
    at: arrival.monotonicArrival,
    values: row.values.filter(({ parameter }) => !isDiagnostic(parameter)),
    isLate: isLate(time, arrival.arrival, Math.max(0, ...intervals)),
    isQueued: arrival.backlog !== undefined && needsTime(gateway, row, arrival.arrival),
  };
}

/** Values on two sides of a limit disagree however close they are, so that neither can hide the other. */
function disagreementFor({ series }: Sensor): Circumstances['disagree'] {
  return (parameter, one, other) => {
    const rule = series.get(parameter)?.limits?.rule;
    return isFarApart(parameter, one, other) || limitsPassed(one, rule) !== limitsPassed(other, rule);
  };
}

function weigh(sensor: Sensor, delivered: Delivered): Identity['finding'] {
  const { sender } = delivered;
  const { hearing } = sensor;
  const isOwn = isOwner(sensor, sender);
  if (isOwn && !hearing.senders) return 'own';
  if (sensor.gateway === null) return 'moved';
  const row = heardRowOf(sensor, delivered);
  if (row.values.length === 0) return isOwn ? 'own' : 'same';
  const senders = hearing.sendersOf(sensor);
  if (isOwn) return senders.hear(keyOf(ownerOf(sensor)), row) ? 'copy' : 'own';

  const isLive = isOwnerLive(sensor, row.at);
  const disagree = disagreementFor(sensor);
  // Another node has this sensor's readings in memory, so only a review of what is stored can compare them.
  if (!sensor.isHere && !senders.isStillTrusted(keyOf(sender), row, disagree)) return 'other sensor';
  if (!sensor.isHere) return isLive ? 'same' : 'moved';
  return senders.weigh(keyOf(sender), row, {
    owner: keyOf(ownerOf(sensor)),
    isOwnerLive: isLive,
    isOwnerVouching: hearing.isVouching,
    isIntervalKnown:
      sensor.intervalPinned || [...sensor.series.values()].some((one) => one.intervalMs !== null),
    disagree,
  });
}

/** `known` is the sensor that the row's route leads to, or else the one that has its code. */
export function identify(
  company: Company,
  known: Sensor,
  route: Route | undefined,
  delivered: Delivered,
): Identity {
  const finding = weigh(known, delivered);
  if (finding !== 'other sensor') return { sensor: known, finding };
  if (route?.state === 'joined') {
    const isLive = isOwnerLive(known, delivered.arrival.monotonicArrival);
    return { sensor: known, finding: isLive ? 'same' : 'moved' };
  }
  // A sensor that was split from this code earlier may itself have moved, or be heard by two gateways.
  const routes = company.routes.get(delivered.row.sensor)?.values() ?? [];
  for (const sensor of new Set(Array.from(routes, (one) => one.sensor))) {
    const found = sensor === known || sensor.removed ? finding : weigh(sensor, delivered);
    if (found !== 'other sensor') return { sensor, finding: found };
  }
  return { sensor: known, finding };
}

/**
 * A Sparkplug node that still vouches for its device may never send another row, so no review could learn more. The
 * row is surely another sensor's if it comes from another group, or is far from what the node vouches for.
 */
export function isSurelyOther(first: Sensor, { row, sender }: Delivered): boolean {
  const { hearing, edgeNode, series } = first;
  if (!hearing.isVouching || hearing.senders?.isTrusted(keyOf(sender))) return false;
  return (
    edgeNode.split('/')[0] !== sender.edgeNode.split('/')[0] ||
    row.values.some(({ parameter, value }) =>
      isFarApart(parameter, value, series.get(parameter)?.latestValue ?? value),
    )
  );
}

/**
 * A second gateway's clock may be behind the first's. If it alone brings a value that is further beyond the limits
 * than the latest, the row is dated just after the latest, or it would be taken for backfill and never judged.
 */
export function datedToBeJudged({ series }: Sensor, row: Row): Row {
  let { time } = row;
  for (const { parameter, value } of row.values) {
    const one = series.get(parameter);
    const rule = one?.limits?.rule;
    if (
      one &&
      time !== null &&
      time < one.latestTime &&
      limitsPassed(value, rule) > limitsPassed(one.latestValue, rule)
    )
      time = one.latestTime + 1;
  }
  return time === row.time ? row : { ...row, time };
}
