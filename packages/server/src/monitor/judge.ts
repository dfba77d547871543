import { say, staleAfterMs, type Words } from '@thrum/domain';
import type { Report, Row } from '../ingest/message.ts';
import { addReadings, type Arrival, type SentRow } from './add-readings.ts';
import type { Batch } from './batch.ts';
import type { Holds } from './holds.ts';
import { newGateway, newSensor, type Company, type Gateway, type Sensor } from './plant-state.ts';

const noRoomFor = (code: string, limit: number): Words =>
  say(
    `${code} is new, and the company has its limit of ${limit}. Erase unused sensors, or raise THRUM_MAX_SENSORS.`,
    `${code} masih baru, sedangkan perusahaan sudah mencapai batas ${limit}. Hapus sensor yang tak terpakai, atau naikkan THRUM_MAX_SENSORS.`,
    `${code} は新規ですが、会社の上限 ${limit} 台に達しています。不要なセンサーを消去するか、THRUM_MAX_SENSORS を増やしてください。`,
  );

const undated = (code: string): Words =>
  say(
    `A historical value of ${code} has no usable time. Set the gateway's clock.`,
    `Nilai historis ${code} tidak memiliki waktu yang dapat dipakai. Atur jam gateway.`,
    `${code} の履歴値に有効な時刻がありません。ゲートウェイの時計を合わせてください。`,
  );

export interface Verdict {
  /** Some reading was given its arrival time, so the message would not be known again by its content. */
  usedArrivalTime: boolean;
  problems: Words[];
}

/**
 * Judges the reports of one commit against the plant's state, which it advances. That is safe because a
 * batch is retried until it is stored, and nothing of it is shown before.
 */
export class Judge {
  /** `maxRecords` is of sensors, and of gateways, in one company. */
  constructor(
    private readonly batch: Batch,
    private readonly holds: Holds,
    private readonly maxRecords: number,
  ) {}

  judge(company: Company, report: Report, arrival: Arrival): Verdict {
    const verdict: Verdict = { usedArrivalTime: false, problems: [] };
    if (report.status === null && report.rows.length === 0) return verdict;

    const gateway = company.gateways.get(report.gateway) ?? this.#discoverGateway(company, report.gateway);
    if (!gateway) return { ...verdict, problems: [noRoomFor(report.gateway, this.maxRecords)] };
    if (report.status) this.#setStatus(gateway, report.status);

    for (const row of report.rows) {
      const known = company.sensors.get(row.sensor);
      const sensor = known ?? this.#discoverSensor(company, row.sensor, gateway, arrival.brokerId ?? 0);
      if (!sensor) {
        verdict.problems.push(noRoomFor(row.sensor, this.maxRecords));
        continue;
      }
      // A replay is no sign that a deleted sensor is still there.
      if (sensor.removed && arrival.retained) continue;
      const isChanged = report.isMapped && markAsMapped(sensor, row);
      if (sensor.removed || (isChanged && known)) this.batch.changed.sensors.add(sensor);
      if (sensor.removed) Object.assign(sensor, { removed: false, gateway });

      if (!row.isHistorical) this.#judgeRow(sensor, { gateway, row, rows: report.rows }, arrival, verdict);
      else if (!this.batch.addHistorical(sensor, row, arrival.arrival))
        verdict.problems.push(undated(row.sensor));
    }
    return verdict;
  }

  #judgeRow(sensor: Sensor, sent: SentRow, arrival: Arrival, verdict: Verdict): void {
    const { gateway } = sent;
    const outcome = addReadings(this.batch, this.holds, sensor, sent, arrival);
    verdict.usedArrivalTime ||= outcome.usedArrivalTime;
    if (outcome.conflicts) verdict.problems.push(...outcome.conflicts);
    if (!arrival.retained) {
      if (outcome.isLive && gateway.status === 'offline') this.#setStatus(gateway, 'online');
      const site = arrival.brokerId ?? 0;
      this.#follow(sensor, gateway, site, arrival.monotonicArrival, outcome.isLatest, outcome.intervalMs);
    }
  }

  /** A sensor moves to another gateway or broker only once its own has gone quiet, so two that both hear it do not fight. */
  #follow(
    sensor: Sensor,
    gateway: Gateway,
    site: number,
    arrival: number,
    isLatest: boolean,
    intervalMs: number,
  ): void {
    if (sensor.gateway !== gateway || sensor.site !== site) {
      if (!isLatest || arrival < sensor.heardUntil) return;
      Object.assign(sensor, { gateway, site });
      this.batch.changed.sensors.add(sensor);
    }
    sensor.heardUntil = arrival + staleAfterMs(intervalMs);
  }

  #setStatus(gateway: Gateway, status: 'online' | 'offline'): void {
    if (gateway.status !== status) this.batch.changed.gateways.add(gateway);
    gateway.status = status;
  }

  #discoverGateway(company: Company, code: string): Gateway | null {
    if (company.gateways.size >= this.maxRecords) return null;
    const gateway = newGateway(company.id, code);
    company.gateways.set(code, gateway);
    this.batch.found.gateways.push(gateway);
    return gateway;
  }

  #discoverSensor(company: Company, code: string, gateway: Gateway, site: number): Sensor | null {
    if (company.sensors.size >= this.maxRecords) return null;
    const sensor = newSensor(company.id, code, gateway, site);
    company.sensors.set(code, sensor);
    this.batch.found.sensors.push(sensor);
    return sensor;
  }
}

/** Says whether that changed it. */
function markAsMapped(sensor: Sensor, { battery = sensor.battery }: Row): boolean {
  if (sensor.mapped && battery.unit === sensor.battery.unit && battery.low === sensor.battery.low)
    return false;
  Object.assign(sensor, { mapped: true, battery });
  return true;
}
