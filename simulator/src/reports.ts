import { measure, type Measurement, measureRadio, type Radio } from './measure.ts';
import { chance, fork } from './noise.ts';
import type { Gateway, Sensor } from './plant.ts';
import type { Simulation } from './simulation.ts';

/** Every sensor first reports this soon, however long its interval, and not all in the same instant. */
const OPENING_MS = 1000;
const WIRELESS_LOSS = 0.04;
const PHASE_STREAM = 100;
const LOSS_STREAM = 101;

export interface Report {
  sensor: Sensor;
  /** Real time since the run's start. */
  elapsed: number;
  values: Measurement | (Measurement & Radio);
}

function phaseOf(stream: number, spreadMs: number): number {
  return Math.floor(chance(stream, PHASE_STREAM) * spreadMs);
}

function nextOnGrid(phase: number, intervalMs: number, after: number): number {
  return phase + (Math.floor((after - phase) / intervalMs) + 1) * intervalMs;
}

function openingOf({ intervalMs }: Simulation, gateway: Gateway): number {
  return phaseOf(gateway.stream, Math.min(intervalMs, OPENING_MS));
}

/** After the opening report, each wireless sensor keeps its own time. */
function nextTransmission(
  { intervalMs }: Simulation,
  sensor: Sensor,
  opening: number,
  after: number,
): number {
  return after < opening ? opening : nextOnGrid(phaseOf(sensor.stream, intervalMs), intervalMs, after);
}

/** When one of the gateway's sensors is next due. A wired gateway polls all of them together. */
export function nextDue(simulation: Simulation, gateway: Gateway, after: number): number {
  const opening = openingOf(simulation, gateway);
  if (simulation.profile === 'wired') return nextOnGrid(opening, simulation.intervalMs, after);
  return Math.min(...gateway.sensors.map((sensor) => nextTransmission(simulation, sensor, opening, after)));
}

function isHeard(simulation: Simulation, sensor: Sensor, opening: number, elapsed: number): boolean {
  if (simulation.profile === 'wired' || elapsed === opening) return true;
  const due = nextTransmission(simulation, sensor, opening, elapsed - 1) === elapsed;
  return due && chance(fork(sensor.stream, LOSS_STREAM), elapsed) >= WIRELESS_LOSS;
}

/** What the gateway hears from its sensors for `from` < elapsed ≤ `to`, oldest first. */
export function* reportsBetween(
  simulation: Simulation,
  gateway: Gateway,
  from: number,
  to: number,
): Generator<Report> {
  const opening = openingOf(simulation, gateway);
  const next = (after: number): number => nextDue(simulation, gateway, after);
  for (let elapsed = next(from); elapsed <= to; elapsed = next(elapsed)) {
    const time = elapsed * simulation.speed;
    for (const sensor of gateway.sensors) {
      if (!isHeard(simulation, sensor, opening, elapsed)) continue;
      const measured = measure(sensor, simulation.faults.get(sensor) ?? [], time);
      if (!measured) continue;
      const values =
        simulation.profile === 'wired' ? measured : { ...measured, ...measureRadio(sensor, time) };
      yield { sensor, elapsed, values };
    }
  }
}
