import {
  freshUntil,
  isLate,
  isWrongClock,
  learnedInterval,
  staleAfterMs,
  withGap,
  say,
  type Parameter,
  type Reading,
  type Words,
} from '@thrum/domain';
import type { Message, Report, Row } from '../ingest/message.ts';
import { watchClock } from './gateway-clock.ts';
import {
  newGateway,
  newSensor,
  newSeries,
  type Company,
  type Gateway,
  type Sensor,
  type Series,
} from './plant-state.ts';

/** Of sensors, and of gateways, in one company. */
export const MAX_RECORDS = 50_000;
/** Readings with no time that arrive closer than this were queued somewhere: their gap says nothing. */
const BURST_GAP_MS = 50;

const noRoomFor = (code: string): Words =>
  say(
    `${code} is new, and the company has its limit of ${MAX_RECORDS}.`,
    `${code} masih baru, sedangkan perusahaan sudah mencapai batas ${MAX_RECORDS}.`,
    `${code} は新規ですが、会社の上限 ${MAX_RECORDS} 台に達しています。`,
  );

type Arrival = Pick<Message, 'arrival' | 'retained'>;

export interface Judged {
  series: Series;
  time: number;
  value: number;
  isLatest: boolean;
  freshUntil: number;
  intervalMs: number | null;
}

export interface Verdict {
  /** Some reading was given its arrival time, so the message would not be known again by its content. */
  usedArrivalTime: boolean;
  problems: Words[];
}

/**
 * Judges the reports of one commit against the plant's state, which it advances. That is safe because a
 * batch is retried until it is stored, and nothing of it is shown before.
 */
export class Batch {
  readonly readings: Judged[] = [];
  readonly found = { gateways: [] as Gateway[], sensors: [] as Sensor[], series: [] as Series[] };
  readonly changed = {
    gateways: new Set<Gateway>(),
    sensors: new Set<Sensor>(),
    imported: new Set<Series>(),
  };
  /** Sensors that got a reading older than their latest. */
  readonly backfilled = new Set<Sensor>();

  /** The ids of the companies whose asset tree this batch changes. */
  get reshapedCompanies(): Set<number> {
    const { found, changed } = this;
    const records = [...found.gateways, ...found.sensors, ...changed.gateways, ...changed.sensors];
    return new Set(records.map((record) => record.companyId));
  }

  judge(company: Company, report: Report, arrival: Arrival): Verdict {
    const verdict: Verdict = { usedArrivalTime: false, problems: [] };
    if (report.status === null && report.rows.length === 0) return verdict;

    const gateway = company.gateways.get(report.gateway) ?? this.#discoverGateway(company, report.gateway);
    if (!gateway) return { ...verdict, problems: [noRoomFor(report.gateway)] };
    if (report.status) this.#setStatus(gateway, report.status);

    for (const row of report.rows) {
      const sensor = company.sensors.get(row.sensor) ?? this.#discoverSensor(company, row.sensor, gateway);
      if (!sensor) verdict.problems.push(noRoomFor(row.sensor));
      else if (this.#judgeRow(gateway, sensor, row, arrival)) verdict.usedArrivalTime = true;
    }
    return verdict;
  }

  /** Readings that are known not to be live, in time order. */
  addPast(sensor: Sensor, parameter: Parameter, readings: readonly Reading[]): void {
    const series = sensor.series.get(parameter) ?? this.#addSeries(sensor, parameter);
    for (const { time, value } of readings) {
      const isLatest = time > series.latestTime;
      if (isLatest) advance(series, time, value, false);
      this.readings.push({ series, time, value, isLatest, freshUntil: 0, intervalMs: series.intervalMs });
    }
    this.backfilled.add(sensor);
  }

  /** Readings from a file, in any order. They say nothing of how often the sensor reports now. */
  addImported(sensor: Sensor, parameter: Parameter, readings: readonly Reading[]): void {
    const series = sensor.series.get(parameter) ?? this.#addSeries(sensor, parameter);
    const newest = readings.reduce((one, other) => (other.time > one.time ? other : one));
    const isNewer = newest.time > series.latestTime;
    if (isNewer) {
      Object.assign(series, {
        latestTime: newest.time,
        latestValue: newest.value,
        importedUntil: newest.time,
      });
      this.changed.imported.add(series);
    }
    for (const { time, value } of readings) {
      const isLatest = isNewer && time === newest.time;
      this.readings.push({ series, time, value, isLatest, freshUntil: 0, intervalMs: series.intervalMs });
    }
    this.backfilled.add(sensor);
  }

  /** Says whether the row was given its arrival time. */
  #judgeRow(gateway: Gateway, sensor: Sensor, row: Row, { arrival, retained }: Arrival): boolean {
    if (sensor.removed) {
      // A replay is no sign that a deleted sensor is still there.
      if (retained) return false;
      Object.assign(sensor, { removed: false, gateway });
      this.changed.sensors.add(sensor);
    }
    const claimed = gateway.useArrivalTime ? null : row.time;
    const wrongClock = claimed !== null && isWrongClock(claimed, arrival);
    const given = claimed === null || wrongClock;

    // A replay with no time would pass for a new reading at every reconnect.
    const values = row.values
      .map(({ parameter, value }) => ({
        series: sensor.series.get(parameter) ?? this.#addSeries(sensor, parameter),
        value,
      }))
      .filter(({ series, value }) => !(retained && given && series.latestValue === value));

    let time = given ? arrival : claimed;
    if (given) {
      for (const { series } of values) time = Math.max(time, series.lastGivenTime + 1);
      while (values.some(({ series }) => series.latestTime === time)) time++;
    }

    let [live, latest, longestIntervalMs] = [false, false, 0];
    for (const { series, value } of values) {
      const isLatest = time > series.latestTime;
      if (isLatest) advance(series, time, value, given);
      else if (time < series.latestTime) this.backfilled.add(sensor);
      if (given) series.lastGivenTime = time;

      const intervalMs = sensor.intervalPinned ? sensor.intervalMs : (series.intervalMs ?? sensor.intervalMs);
      const until = isLatest ? freshUntil({ time, arrival, retained }, intervalMs) : 0;
      this.readings.push({ series, time, value, isLatest, freshUntil: until, intervalMs: series.intervalMs });
      live ||= until > 0;
      latest ||= isLatest;
      longestIntervalMs = Math.max(longestIntervalMs, intervalMs);
    }

    if (!retained) {
      const timeliness = wrongClock ? 'wrong' : isLate(time, arrival, longestIntervalMs) ? 'late' : 'timely';
      if (watchClock(gateway, timeliness, arrival)) this.changed.gateways.add(gateway);
      if (live && gateway.status === 'offline') this.#setStatus(gateway, 'online');
      this.#follow(sensor, gateway, arrival, latest, longestIntervalMs);
    }
    return given;
  }

  /** A sensor moves to another gateway only once its own has gone quiet, so two that both hear it do not fight. */
  #follow(sensor: Sensor, gateway: Gateway, arrival: number, isLatest: boolean, intervalMs: number): void {
    if (sensor.gateway !== gateway && isLatest && arrival >= sensor.heardUntil) {
      sensor.gateway = gateway;
      this.changed.sensors.add(sensor);
    }
    if (sensor.gateway === gateway) sensor.heardUntil = arrival + staleAfterMs(intervalMs);
  }

  #setStatus(gateway: Gateway, status: 'online' | 'offline'): void {
    if (gateway.status !== status) this.changed.gateways.add(gateway);
    gateway.status = status;
  }

  #discoverGateway(company: Company, code: string): Gateway | null {
    if (company.gateways.size >= MAX_RECORDS) return null;
    const gateway = newGateway(company.id, code);
    company.gateways.set(code, gateway);
    this.found.gateways.push(gateway);
    return gateway;
  }

  #discoverSensor(company: Company, code: string, gateway: Gateway): Sensor | null {
    if (company.sensors.size >= MAX_RECORDS) return null;
    const sensor = newSensor(company.id, code, gateway);
    company.sensors.set(code, sensor);
    this.found.sensors.push(sensor);
    return sensor;
  }

  #addSeries(sensor: Sensor, parameter: string): Series {
    const series = newSeries(sensor, parameter);
    sensor.series.set(parameter, series);
    this.found.series.push(series);
    return series;
  }
}

/** Each series learns its own interval: a sensor may send its parameters apart, or at different rates. */
function advance(series: Series, time: number, value: number, timeWasGiven: boolean): void {
  const gapMs = time - series.latestTime;
  if (series.latestTime > series.importedUntil && !(timeWasGiven && gapMs < BURST_GAP_MS)) {
    series.gapsMs = withGap(series.gapsMs, gapMs);
    series.intervalMs = learnedInterval(series.gapsMs);
  }
  series.latestTime = time;
  series.latestValue = value;
}
