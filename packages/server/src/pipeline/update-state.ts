// The second stage of a batch applies its messages and control events, in order, to the plant's model. It records
// every change in the batch, for the later stages. An ordinary reading goes through `applyMessage`, `applyReport` and
// `addRow` to state/add-readings.ts.
import { isDiagnostic, isWrongClock, msg, NEVER_LATEST } from '@thrum/domain';
import {
  REASONS,
  type ControlEvent,
  type DecodedBatch,
  type DecodedMessage,
  type Report,
} from '../decode/index.ts';
import { MAIN_BROKER_ID, noteOwnerRow, type Company, type Sensor } from '../plant/index.ts';
import { readClocks } from '../platform/index.ts';
import { newBatch, type Batch } from './batch.ts';
import type { Memory } from './memory.ts';
import { addImportedReadings, addTransferredReadings } from './state/add-past-readings.ts';
import { addReadings } from './state/add-readings.ts';
import { countBacklogRows, needsTime, sentTimeOf } from './state/date-readings.ts';
import { findGateway, findSensor, markAsMapped, moveSensor, seriesOf, setStatus } from './state/discover.ts';
import { endFreshnessOfGateways, expireValues } from './state/end-freshness.ts';
import {
  isOwner,
  isOwnerReporting,
  redateIfWorse,
  rowTimeOf,
  type Identity,
} from './state/identify-sensor.ts';
import type { ReceivedRow, Update } from './state/update.ts';

export function updateState(memory: Memory, { items, commands }: DecodedBatch): Batch {
  const batch = newBatch(readClocks());
  const update: Update = {
    memory,
    batch,
    backlog: countBacklogRows(items),
    problems: [],
    needsReceipt: false,
  };
  for (const item of items) {
    if (item.type === 'message') applyMessage(update, item);
    else applyEvent(update, item);
  }
  const offline = [...batch.changedGateways].filter(({ status }) => status === 'offline');
  batch.staleReadings = endFreshnessOfGateways(memory, offline);
  batch.renewals = memory.reportByException.takeRenewals(batch.now, batch.sweep !== null);
  batch.receipts = memory.receipts.takeChanges();
  batch.commands = commands;
  return batch;
}

function applyEvent(update: Update, event: ControlEvent): void {
  const { memory, batch } = update;
  switch (event.type) {
    case 'gateway-status': {
      const { company, code, message } = event;
      const problems = (update.problems = []);
      const gateway = findGateway(update, company, code);
      if (gateway) setStatus(batch, gateway, event.status);
      else batch.rejections.push({ companyId: company.id, gateway: code, message, problems });
      break;
    }
    case 'values-expired':
      expireValues(memory, event);
      break;
    case 'session-started':
      memory.receipts.startSession(event.brokerId);
      break;
    case 'sweep':
      batch.sweep = event;
      break;
    case 'import':
      addImportedReadings(update, event);
      break;
    case 'history-transferred':
      addTransferredReadings(update, event);
      break;
    // The decoder has turned these two into `values-expired`.
    case 'sparkplug-subscribed':
    case 'sparkplug-unsubscribed':
  }
}

function applyMessage(update: Update, decoded: DecodedMessage): void {
  const { memory, batch } = update;
  const { message, company, gatewayCode, reports, problems } = decoded;
  if (memory.receipts.isRepeat(message)) return;
  update.problems = problems;
  try {
    if (company) for (const report of reports) applyReport(update, company, report, decoded);
  } catch (error) {
    // The message must still be acknowledged, or it would come back and hold up everything behind it.
    memory.log.error({ err: error, topic: message.topic }, 'Could not read a message');
    problems.push(REASONS.unforeseen);
  }
  if (update.needsReceipt) memory.receipts.keep(message);
  if (problems.length > 0)
    batch.rejections.push({ companyId: company?.id ?? null, gateway: gatewayCode, message, problems });
  update.needsReceipt = false;
  batch.messages.push(message);
  batch.readingEnds.push(batch.readings.length);

  // The broker sends a last will, and a retained message is old, so neither is traffic from the gateway.
  const gateway = gatewayCode === null ? undefined : company?.gateways.get(gatewayCode);
  if (gateway && !message.retained && reports[0]?.status !== 'offline')
    memory.traffic.count(gateway, message.arrival, sentTimeOf(reports[0]), problems.length > 0);
}

function applyReport(update: Update, company: Company, report: Report, { message }: DecodedMessage): void {
  const { rows, edgeNode = '' } = report;
  const gateway = rows.length > 0 && findGateway(update, company, report.gateway);
  if (!gateway) return;
  const sender = { brokerId: message.brokerId ?? MAIN_BROKER_ID, gatewayCode: gateway.code, edgeNode };
  for (const row of rows) {
    const received = { row, rows, gateway, sender, message };
    const identity = findSensor(update, company, received);
    if (!identity) continue;
    if (report.isMapped) markAsMapped(update.batch, identity.sensor, row);
    if (row.isHistorical) addHistoricalRow(update, identity.sensor, received);
    else addRow(update, identity, received);
  }
}

/**
 * Adds a row's readings to its sensor. The sensor's owner is the gateway that it usually reports through, and a row
 * from the owner needs only `addReadings` and `noteOwnerRow`. The rest is for a code that a second gateway sends too.
 */
function addRow(update: Update, { sensor, rowKind }: Identity, received: ReceivedRow): void {
  const { batch, memory } = update;
  const { row, gateway, sender, message } = received;
  const now = message.monotonicArrival;
  if (rowKind === 'moved') moveSensor(batch, sensor, received);

  let intervalMs;
  if (rowKind === 'copy' && !row.byException) addCopy(update, sensor, received);
  else {
    const outcome = addReadings(
      update,
      sensor,
      rowKind === 'same' ? redateIfWorse(sensor, received) : received,
    );
    if (message.retained) return;
    if (outcome.isLive && gateway.status === 'offline') setStatus(batch, gateway, 'online');
    if (outcome.isLatest && !isOwner(sensor, sender) && !isOwnerReporting(sensor, now))
      moveSensor(batch, sensor, received);
    ({ intervalMs } = outcome);
  }

  if (!isOwner(sensor, sender)) return;
  if (sensor.edgeNode !== sender.edgeNode) moveSensor(batch, sensor, received);
  sensor.activity.device = row.byException ? memory.reportByException.deviceOf(row.byException) : null;
  noteOwnerRow(sensor.activity, row.values, rowTimeOf(received), now, intervalMs);
}

/** Another gateway's copy of a reading goes to history only, so that it is not evaluated or learned from twice. */
function addCopy(update: Update, sensor: Sensor, received: ReceivedRow): void {
  const { row, gateway, message } = received;
  const isTimeAssigned = needsTime(gateway, row, message.arrival);
  update.needsReceipt ||= isTimeAssigned;
  for (const { parameter, value } of row.values) {
    if (isDiagnostic(parameter)) continue;
    const series = seriesOf(update.batch, sensor, parameter);
    // A copy from a backlog was sent together with its original, whose time has just been estimated.
    const time = (isTimeAssigned && message.backlog ? series.latestTime : 0) || rowTimeOf(received);
    const copy = {
      series,
      time,
      value,
      isLatest: false,
      freshUntil: NEVER_LATEST,
      intervalMs: null,
      isTimeAssigned,
    };
    update.batch.readings.push(copy);
  }
}

function addHistoricalRow({ batch, problems }: Update, sensor: Sensor, { row, message }: ReceivedRow): void {
  const { time, values } = row;
  if (time === null || isWrongClock(time, message.arrival)) {
    problems.push(msg('server-rejections:reading.historicalWithoutTime', { sensor: row.sensor }));
    return;
  }
  for (const { parameter, value } of values) {
    const series = seriesOf(batch, sensor, parameter);
    batch.readings.push({ series, time, value, isLatest: false, freshUntil: NEVER_LATEST, intervalMs: null });
  }
  batch.backfilled.add(sensor);
}
