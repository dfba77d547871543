import { measure, type Measurement, measureRadio, type Radio } from './measure.ts';
import { uniform, fork } from './noise.ts';
import type { Gateway, Sensor } from './plant.ts';
import type { Simulation } from './simulation.ts';

/** Every sensor sends its first report within this time, however long its interval is. */
const FIRST_REPORT_MS = 1000;
const WIRELESS_LOSS = 0.04;
const PHASE_STREAM = 100;
const LOSS_STREAM = 101;

export interface Report {
  sensor: Sensor;
  /** This is the real time since the run's start. */
  elapsed: number;
  values: Measurement | (Measurement & Radio);
}

function phaseOf(stream: number, spreadMs: number): number {
  return Math.floor(uniform(stream, PHASE_STREAM) * spreadMs);
}

function nextOnGrid(phase: number, intervalMs: number, after: number): number {
  return phase + (Math.floor((after - phase) / intervalMs) + 1) * intervalMs;
}

function firstReportTime({ intervalMs }: Simulation, gateway: Gateway): number {
  return phaseOf(gateway.stream, Math.min(intervalMs, FIRST_REPORT_MS));
}

/** After its first report, each wireless sensor transmits at its own phase. */
function nextTransmission(
  { intervalMs }: Simulation,
  sensor: Sensor,
  firstReport: number,
  after: number,
): number {
  return after < firstReport
    ? firstReport
    : nextOnGrid(phaseOf(sensor.stream, intervalMs), intervalMs, after);
}

/** Returns when one of the gateway's sensors is next due. A wired gateway polls all of them together. */
export function nextDue(simulation: Simulation, gateway: Gateway, after: number): number {
  const firstReport = firstReportTime(simulation, gateway);
  if (simulation.profile === 'wired') return nextOnGrid(firstReport, simulation.intervalMs, after);
  return Math.min(
    ...gateway.sensors.map((sensor) => nextTransmission(simulation, sensor, firstReport, after)),
  );
}

function isReceived(simulation: Simulation, sensor: Sensor, firstReport: number, elapsed: number): boolean {
  if (simulation.profile === 'wired' || elapsed === firstReport) return true;
  const due = nextTransmission(simulation, sensor, firstReport, elapsed - 1) === elapsed;
  return due && uniform(fork(sensor.stream, LOSS_STREAM), elapsed) >= WIRELESS_LOSS;
}

/** Yields what the gateway receives from its sensors for `from` < elapsed ≤ `to`, oldest first. */
export function* reportsBetween(
  simulation: Simulation,
  gateway: Gateway,
  from: number,
  to: number,
): Generator<Report> {
  const firstReport = firstReportTime(simulation, gateway);
  const next = (after: number): number => nextDue(simulation, gateway, after);
  for (let elapsed = next(from); elapsed <= to; elapsed = next(elapsed)) {
    const time = elapsed * simulation.speed;
    for (const sensor of gateway.sensors) {
      if (!isReceived(simulation, sensor, firstReport, elapsed)) continue;
      const measured = measure(sensor, simulation.faults.get(sensor) ?? [], time);
      if (!measured) continue;
      const values =
        simulation.profile === 'wired' ? measured : { ...measured, ...measureRadio(sensor, time) };
      yield { sensor, elapsed, values };
    }
  }
}
