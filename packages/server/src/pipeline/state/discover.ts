// Finds the gateway, sensor and series of a row. Whatever is new is added to the plant's model and to the batch.
import { msg, type Parameter } from '@thrum/domain';
import type { Row } from '../../decode/index.ts';
import {
  addRoute,
  findRoute,
  newGateway,
  newSensor,
  newSeries,
  noteOwnerRow,
  ownerOf,
  placeSensor,
  UNSAVED_ID,
  unusedCodeFor,
  type Company,
  type Gateway,
  type Sensor,
  type SensorRoute,
  type Series,
} from '../../plant/index.ts';
import type { Batch } from '../batch.ts';
import {
  identifySensor,
  isOwner,
  isOwnerReporting,
  isSurelyAnotherSensor,
  rowTimeOf,
  type Identity,
} from './identify-sensor.ts';
import type { ReceivedRow, RowOutcome, Update } from './update.ts';

function hasRoom({ memory, problems }: Update, records: ReadonlyMap<string, unknown>, code: string): boolean {
  if (records.size < memory.maxSensors) return true;
  problems.push(msg('server-rejections:reading.tooManySensors', { code, max: memory.maxSensors }));
  return false;
}

/** The result is null if the gateway is new and the company has reached its limit. */
export function findGateway(update: Update, company: Company, code: string): Gateway | null {
  const known = company.gateways.get(code);
  if (known) return known;
  if (!hasRoom(update, company.gateways, code)) return null;
  const gateway = newGateway(company.id, code);
  company.gateways.set(code, gateway);
  update.batch.newGateways.push(gateway);
  return gateway;
}

/** The result is null if the row is not to be kept. */
export function findSensor(update: Update, company: Company, received: ReceivedRow): Identity | null {
  const { row, sender, message } = received;
  const route = findRoute(company, row.sensor, sender);
  const known = route?.sensor ?? company.sensors.get(row.sensor);
  if (company.allIgnored.has(known?.code ?? row.sensor)) return null;
  if (!known) {
    const sensor = addSensor(update, company, row.sensor, received);
    return sensor && { sensor, rowKind: 'from owner' };
  }
  if (known.removed) {
    // A retained message does not show that a deleted sensor is still there.
    if (message.retained) return null;
    known.removed = false;
    moveSensor(update.batch, known, received);
    return { sensor: known, rowKind: 'from owner' };
  }
  if (message.retained || row.isHistorical) return { sensor: known, rowKind: 'backfill' };

  const identity = identifySensor(company, known, route, received);
  if (identity.rowKind === 'other sensor') return splitSensor(update, company, known, received);
  if (identity.sensor !== known) routeTo(update, company, received, identity.sensor, 'apart');
  if (identity.rowKind === 'moved') moveSensor(update.batch, identity.sensor, received);
  return identity;
}

export function seriesOf(batch: Batch, sensor: Sensor, parameter: Parameter): Series {
  let series = sensor.series.get(parameter);
  if (!series) {
    sensor.series.set(parameter, (series = newSeries(sensor, parameter)));
    batch.newSeries.push(series);
  }
  return series;
}

/** From now on the sensor reports through the sender of this row. */
function moveSensor(batch: Batch, sensor: Sensor, { gateway, sender }: ReceivedRow): void {
  placeSensor(sensor, sensor.machine, gateway);
  Object.assign(sensor, { brokerId: sender.brokerId, edgeNode: sender.edgeNode });
  batch.changedSensors.add(sensor);
}

/**
 * Notes that a sender has reported the sensor. The sensor's owner is the sender that it usually reports through, and
 * another sender becomes the owner if it brings the latest reading while the owner is quiet. A copy has no `outcome`.
 */
export function noteSender(
  { batch, memory }: Update,
  sensor: Sensor,
  received: ReceivedRow,
  outcome: RowOutcome | null,
): void {
  const { row, gateway, sender, message } = received;
  const now = message.monotonicArrival;
  if (outcome?.isLive && gateway.status === 'offline') setStatus(batch, gateway, 'online');
  const isOwn = isOwner(sensor, sender);
  if (!isOwn && (!outcome?.isLatest || isOwnerReporting(sensor, now))) return;
  if (!isOwn || sensor.edgeNode !== sender.edgeNode) moveSensor(batch, sensor, received);
  sensor.activity.device = row.byException ? memory.reportByException.deviceOf(row.byException) : null;
  noteOwnerRow(sensor.activity, row.values, rowTimeOf(received), now, outcome?.intervalMs);
}

export function markAsMapped(batch: Batch, sensor: Sensor, { battery = sensor.battery }: Row): void {
  if (sensor.mapped && battery.unit === sensor.battery.unit && battery.low === sensor.battery.low) return;
  Object.assign(sensor, { mapped: true, battery });
  if (sensor.id !== UNSAVED_ID) batch.changedSensors.add(sensor);
}

export function setStatus(batch: Batch, gateway: Gateway, status: 'online' | 'offline'): void {
  if (gateway.status !== status) batch.changedGateways.add(gateway);
  gateway.status = status;
}

function addSensor(
  update: Update,
  company: Company,
  code: string,
  { gateway, sender }: ReceivedRow,
): Sensor | null {
  if (!hasRoom(update, company.sensors, code)) return null;
  const { brokerId, edgeNode } = sender;
  const sensor = Object.assign(newSensor(company.id, code), { brokerId, edgeNode });
  placeSensor(sensor, null, gateway);
  company.sensors.set(code, sensor);
  update.batch.newSensors.push(sensor);
  return sensor;
}

function routeTo(
  { batch }: Update,
  company: Company,
  { row, sender }: ReceivedRow,
  sensor: Sensor,
  state: SensorRoute['state'],
): void {
  const route = { ...sender, code: row.sensor, sensor, state };
  addRoute(company.routes, route);
  batch.newRoutes.push(route);
}

/**
 * Gives the row a sensor of its own, because it disagrees with the sensor that has its code. If that may yet prove to
 * be a move, no user is asked until split-review.ts has compared the two.
 */
function splitSensor(update: Update, company: Company, first: Sensor, received: ReceivedRow): Identity {
  const { row, sender, message } = received;
  const sensor = addSensor(
    update,
    company,
    unusedCodeFor(company, row.sensor, sender, ownerOf(first)),
    received,
  );
  if (!sensor) return { sensor: first, rowKind: 'same' };
  const state = isSurelyAnotherSensor(first, received) ? 'asking' : 'undecided';
  if (state === 'undecided') sensor.split = { from: first, rowCountAtSplit: first.activity.rowCount };
  routeTo(update, company, received, sensor, state);

  // While the two senders agreed, the second one may have been keeping the first sensor's values fresh.
  const { reportByException } = update.memory;
  const { device } = first.activity;
  for (const series of first.series.values()) {
    if (!device || !reportByException.isKeptFresh(series)) continue;
    if (device.isConnected) reportByException.keepFresh(series, device, message.monotonicArrival, false);
    else reportByException.letExpire(series);
  }
  return { sensor, rowKind: 'from owner' };
}
