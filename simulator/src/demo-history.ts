import { DAY_MS, HOUR_MS, MINUTE_MS } from '@thrum/domain';
import { demoSimulation } from './demo-plant.ts';
import { batchMessages, type Message } from './messages.ts';
import type { Gateway } from './plant.ts';
import { type Report, reportsBetween } from './reports.ts';
import type { Simulation } from './simulation.ts';

const WEEK_MS = 7 * DAY_MS;
const MAX_READINGS_BEFORE_THE_WEEK = 600;

/** Each interval applies to readings older than its `untilAgeMs`. All are whole seconds, like the live interval. */
const FINER_TOWARDS_THE_END = [
  { intervalMs: 10 * MINUTE_MS, untilAgeMs: 6 * HOUR_MS },
  { intervalMs: MINUTE_MS, untilAgeMs: 15 * MINUTE_MS },
  { intervalMs: 5000, untilAgeMs: 2 * MINUTE_MS },
  { intervalMs: 1000, untilAgeMs: 0 },
];

function* thinnedReports(
  simulation: Simulation,
  gateway: Gateway,
  from: number,
  to: number,
): Generator<Report> {
  const hours = Math.ceil((to - from - WEEK_MS) / HOUR_MS / MAX_READINGS_BEFORE_THE_WEEK);
  const beforeTheWeek = { intervalMs: Math.max(1, hours) * HOUR_MS, untilAgeMs: WEEK_MS };
  let after = from;
  for (const { intervalMs, untilAgeMs } of [beforeTheWeek, ...FINER_TOWARDS_THE_END]) {
    yield* reportsBetween({ ...simulation, intervalMs }, gateway, after, to - untilAgeMs);
    after = Math.max(after, to - untilAgeMs);
  }
}

/** Yields a subset of the readings that a demo, first started at `epoch`, would have published for `from` < time ≤ `to`. */
export function* demoHistory(options: {
  company: string;
  epoch: number;
  from: number;
  to: number;
}): Iterable<Message> {
  const { company, epoch, from, to } = options;
  const simulation = demoSimulation(company);
  for (const gateway of simulation.plant.gateways) {
    yield* batchMessages(
      company,
      gateway,
      epoch,
      thinnedReports(simulation, gateway, from - epoch, to - epoch),
    );
  }
}
