import { isDiagnostic, msg, NEVER_LATEST, type Translatable } from '@thrum/domain';
import type { Report, Row } from '../../decode/message.ts';
import { addReadings, type Arrival } from './add-readings.ts';
import type { Batch } from './batch.ts';
import { needsTime } from './date-readings.ts';
import { Discovery } from './discovery.ts';
import type { Holds } from './holds.ts';
import { datedToBeJudged, isOwner, isOwnerLive, timeOf, type Delivered, type Identity } from './identify.ts';
import type { Company, Gateway, Sensor } from './plant-state.ts';

const undated = (code: string): Translatable =>
  msg('server-rejections:reading.historicalWithoutTime', { sensor: code });

export interface Verdict {
  /** Some reading was given its arrival time, so the message would not be known again by its content. */
  usedArrivalTime: boolean;
  problems: Translatable[];
}

/**
 * Judges the reports of one commit against the plant's state, which it advances. That is safe because a
 * batch is retried until it is stored, and nothing of it is shown before.
 */
export class Judge {
  readonly #discovery: Discovery;

  constructor(
    private readonly batch: Batch,
    private readonly holds: Holds,
    maxRecords: number,
  ) {
    this.#discovery = new Discovery(batch, holds, maxRecords);
  }

  judge(company: Company, report: Report, arrival: Arrival): Verdict {
    const verdict: Verdict = { usedArrivalTime: false, problems: [] };
    if (report.status === null && report.rows.length === 0) return verdict;

    const gateway = this.#discovery.gatewayFor(company, report.gateway, verdict.problems);
    if (!gateway) return verdict;
    if (report.status) this.#setStatus(gateway, report.status);

    const sender = {
      site: arrival.brokerId ?? 0,
      gatewayCode: gateway.code,
      edgeNode: report.edgeNode ?? '',
    };
    for (const row of report.rows) {
      const delivered = { row, gateway, sender, arrival };
      const identity = this.#discovery.sensorFor(company, delivered, verdict.problems);
      if (!identity) continue;
      const { sensor } = identity;
      if (report.isMapped && markAsMapped(sensor, row) && sensor.id) this.batch.changed.sensors.add(sensor);

      if (!row.isHistorical) this.#judgeRow(identity, delivered, report.rows, verdict);
      else if (!this.batch.addHistorical(sensor, row, arrival.arrival))
        verdict.problems.push(undated(row.sensor));
    }
    return verdict;
  }

  #judgeRow(
    { sensor, finding }: Identity,
    delivered: Delivered,
    rows: readonly Row[],
    verdict: Verdict,
  ): void {
    const { row, gateway, sender, arrival } = delivered;
    const now = arrival.monotonicArrival;
    if (finding === 'moved') this.#discovery.move(sensor, delivered);

    let intervalMs;
    if (finding === 'copy' && !row.onChange) this.#keepCopy(sensor, delivered, verdict);
    else {
      const sent = { gateway, row: finding === 'same' ? datedToBeJudged(sensor, row) : row, rows };
      const outcome = addReadings(this.batch, this.holds, sensor, sent, arrival);
      verdict.usedArrivalTime ||= outcome.usedArrivalTime;
      if (outcome.conflicts) verdict.problems.push(...outcome.conflicts);
      if (arrival.retained) return;
      if (outcome.isLive && gateway.status === 'offline') this.#setStatus(gateway, 'online');
      if (outcome.isLatest && !isOwner(sensor, sender) && !isOwnerLive(sensor, now))
        this.#discovery.move(sensor, delivered);
      ({ intervalMs } = outcome);
    }

    if (!isOwner(sensor, sender)) return;
    if (sensor.edgeNode !== sender.edgeNode) this.#discovery.move(sensor, delivered);
    sensor.hearing.hear(row, timeOf(delivered), now, intervalMs);
  }

  /** Another gateway's copy of a reading goes to history only, so that it is not judged or learned from twice. */
  #keepCopy(sensor: Sensor, delivered: Delivered, verdict: Verdict): void {
    const { row, gateway, arrival } = delivered;
    const [time, isTimeGiven] = [timeOf(delivered), needsTime(gateway, row, arrival.arrival)];
    verdict.usedArrivalTime ||= isTimeGiven;
    const kept = { isTimeGiven, isLatest: false, freshUntil: NEVER_LATEST, intervalMs: null };
    for (const { parameter, value } of row.values) {
      if (isDiagnostic(parameter)) continue;
      const series = this.batch.seriesOf(sensor, parameter);
      // A copy from a backlog was sent when its original was, whose time has just been estimated.
      const estimated = isTimeGiven && arrival.backlog ? series.latestTime : 0;
      this.batch.readings.push({ ...kept, series, time: estimated || time, value });
    }
  }

  #setStatus(gateway: Gateway, status: 'online' | 'offline'): void {
    if (gateway.status !== status) this.batch.changed.gateways.add(gateway);
    gateway.status = status;
  }
}

/** Says whether that changed it. */
function markAsMapped(sensor: Sensor, { battery = sensor.battery }: Row): boolean {
  if (sensor.mapped && battery.unit === sensor.battery.unit && battery.low === sensor.battery.low)
    return false;
  Object.assign(sensor, { mapped: true, battery });
  return true;
}
