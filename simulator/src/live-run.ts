import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrokerAddress } from './broker-address.ts';
import type { Message } from './messages.ts';
import { nextDue } from './reports.ts';
import type { Simulation } from './simulation.ts';
import { StoryClock } from './story-clock.ts';
import { messagesBetween, statusAt } from './timeline.ts';
import { closeUplinks, openUplinks, type Uplink } from './uplinks.ts';

/** Missed readings are computed again, not kept. The bound spares the broker a flood after a long absence. */
const MAX_CATCH_UP_MS = 60_000;
const MAX_STEP_MS = 1000;
const MAX_SLEEP_MS = 200;
/** How long after its duration a run may go on sending what a slow broker held up. */
const OVERTIME_MS = 5000;

export interface RunOptions {
  /** The Unix time at which the story began. By default it begins once connected. */
  start?: number;
  durationMs?: number | undefined;
  onBrokerChange?: (connected: boolean) => void;
}

export interface Tally {
  acknowledged: number;
  unacknowledged: number;
}

export interface Run {
  /** Resolves when the duration is over or `stop` was called, and every connection is closed. */
  finished: Promise<Tally>;
  stop: () => Promise<void>;
}

interface Course {
  clock: StoryClock;
  /** The run covers `from` < elapsed ≤ `to`. */
  from: number;
  to: number;
  signal: AbortSignal;
}

async function publish(simulation: Simulation, { link, gateways }: Uplink, course: Course): Promise<void> {
  const { clock, signal } = course;
  const sendAll = async (messages: Iterable<Message>): Promise<void> => {
    for (const message of messages) {
      if (signal.aborted) return;
      await link.send(message, signal);
    }
  };

  let sent = course.from;
  let announcedOn = 1;
  while (sent < course.to && !signal.aborted) {
    const now = Math.min(clock.elapsedMs(), course.to);
    const from = Math.max(sent, now - MAX_CATCH_UP_MS);
    // A will, or a change of status in a skipped stretch, leaves the broker with the wrong one.
    if (link.connections !== announcedOn || from !== sent) {
      announcedOn = link.connections;
      await sendAll(gateways.map((gateway) => statusAt(simulation, gateway, from)));
    }
    sent = Math.min(now, from + MAX_STEP_MS);
    const start = clock.start();
    for (const gateway of gateways) await sendAll(messagesBetween(simulation, gateway, start, from, sent));

    const due = Math.min(course.to, ...gateways.map((gateway) => nextDue(simulation, gateway, sent)));
    const waitMs = due - clock.elapsedMs();
    if (waitMs > 0) await sleep(Math.min(waitMs, MAX_SLEEP_MS));
  }
}

/** Publishes the simulation in step with the clock. Resolves once every gateway is online. */
export async function runLive(
  simulation: Simulation,
  address: BrokerAddress,
  options: RunOptions,
): Promise<Run> {
  const uplinks = await openUplinks(simulation, address, (connected) => options.onBrokerChange?.(connected));

  const { start, durationMs = Infinity } = options;
  const clock = new StoryClock(start);
  const stopping = new AbortController();
  setMaxListeners(uplinks.length, stopping.signal);
  const from = clock.firstMs - 1;
  const course = { clock, from, to: from + durationMs, signal: stopping.signal };
  // Polled, because one timer cannot span more than 24 days.
  const watchdog = setInterval(() => {
    if (clock.elapsedMs() > course.to + OVERTIME_MS) stopping.abort();
  }, MAX_STEP_MS);

  const finish = async (): Promise<Tally> => {
    try {
      await Promise.all(uplinks.map((uplink) => publish(simulation, uplink, course)));
    } finally {
      stopping.abort();
      clearInterval(watchdog);
      await closeUplinks(simulation.company, uplinks);
    }
    const total = (count: keyof Tally): number => uplinks.reduce((sum, { link }) => sum + link[count], 0);
    return { acknowledged: total('acknowledged'), unacknowledged: total('unacknowledged') };
  };
  const finished = finish();
  return {
    finished,
    stop: async () => {
      stopping.abort();
      await finished;
    },
  };
}
