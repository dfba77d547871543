import {
  isWrongClock,
  learnedInterval,
  NEVER_LATEST,
  noteGap,
  type Parameter,
  type Reading,
} from '@thrum/domain';
import type { Row } from '../../decode/message.ts';
import { BacklogRows } from './date-readings.ts';
import type { Holds } from './holds.ts';
import { newSeries, type Gateway, type Sensor, type Series } from './plant-state.ts';
import type { Route } from './routes.ts';

/** Readings with no time that arrive closer than this were queued somewhere: their gap says nothing. */
const BURST_GAP_MS = 50;

export interface Judged {
  series: Series;
  time: number;
  value: number;
  isLatest: boolean;
  /** On the monotonic clock. It is above 0 only for a live reading. */
  freshUntil: number;
  intervalMs: number | null;
  /** No new reading, but the latest again with its freshness changed. */
  renewed?: true;
  /** The server dated it, so its time is not part of what identifies it. */
  isTimeGiven?: boolean;
  /** Why it is the latest although it is no newer than the last. */
  replaces?: 'conflict' | 'step back';
  /** How far its series' clock has stepped since the last reading. */
  stepMs?: number;
  /** A reading from a backlog makes nothing fresh, but leaves its series the freshness that it had. */
  stillFreshUntil?: number;
}

/** What one commit adds to the plant. */
export class Batch {
  readonly readings: Judged[] = [];
  readonly found = {
    gateways: [] as Gateway[],
    sensors: [] as Sensor[],
    series: [] as Series[],
    routes: [] as Route[],
  };
  readonly changed = {
    gateways: new Set<Gateway>(),
    sensors: new Set<Sensor>(),
    imported: new Set<Series>(),
  };
  /** Sensors that got a reading no newer than their latest. */
  readonly backfilled = new Set<Sensor>();
  readonly backlogRows = new BacklogRows();

  /** The ids of the companies whose asset tree this batch changes. */
  get reshapedCompanies(): Set<number> {
    const { found, changed } = this;
    const routed = found.routes.map(({ sensor }) => sensor);
    const records = [...found.gateways, ...found.sensors, ...routed, ...changed.gateways, ...changed.sensors];
    return new Set(records.map((record) => record.companyId));
  }

  /** Readings from a file, in any order. They say nothing of how often the sensor reports now. */
  addImported(sensor: Sensor, parameter: Parameter, readings: readonly Reading[], holds: Holds): void {
    const series = this.seriesOf(sensor, parameter);
    const newest = readings.reduce((one, other) => (other.time > one.time ? other : one));
    if (newest.time > Math.max(series.latestTime, series.importedUntil)) {
      series.importedUntil = newest.time;
      this.changed.imported.add(series);
    }
    // A value that its sender still vouches for is the present one, and to displace it would silence the sensor.
    const isNewer = newest.time > series.latestTime && !holds.has(series);
    if (isNewer) [series.latestTime, series.latestValue] = [newest.time, newest.value];
    for (const { time, value } of readings) {
      const isLatest = isNewer && time === newest.time;
      this.readings.push({ series, time, value, isLatest, freshUntil: 0, intervalMs: series.intervalMs });
    }
    this.backfilled.add(sensor);
  }

  /** Says whether it has a time to be stored at. */
  addHistorical(sensor: Sensor, { time, values }: Row, arrival: number): boolean {
    if (time === null || isWrongClock(time, arrival)) return false;
    for (const { parameter, value } of values) {
      const series = this.seriesOf(sensor, parameter);
      this.readings.push({
        series,
        time,
        value,
        isLatest: false,
        freshUntil: NEVER_LATEST,
        intervalMs: null,
      });
    }
    this.backfilled.add(sensor);
    return true;
  }

  seriesOf(sensor: Sensor, parameter: Parameter): Series {
    let series = sensor.series.get(parameter);
    if (!series) {
      sensor.series.set(parameter, (series = newSeries(sensor, parameter)));
      this.found.series.push(series);
    }
    return series;
  }
}

/**
 * Makes a reading the latest. Each series learns its own interval, since a sensor may send its parameters at
 * different rates. `dating` is null for an estimated time, which teaches nothing.
 */
export function advance(
  series: Series,
  time: number,
  value: number,
  dating: { stepMs: number; isTimeGiven: boolean } | null,
): void {
  const gapMs = time - series.latestTime - (dating?.stepMs ?? 0);
  const isBurst = gapMs <= 0 || (dating?.isTimeGiven && gapMs < BURST_GAP_MS);
  if (dating && series.latestTime > series.importedUntil && !isBurst) {
    noteGap(series.gapsMs, gapMs);
    series.intervalMs = learnedInterval(series.gapsMs);
  }
  series.latestTime = time;
  series.latestValue = value;
  series.firstOlder = null;
}
