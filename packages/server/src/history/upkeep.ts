import { setTimeout as sleep } from 'node:timers/promises';
import { floorTo, MINUTE_MS } from '@thrum/domain';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { Turns } from '../platform/turns.ts';
import { foldStep, groupsDue } from './fold-journal.ts';
import { groupOf } from './journal.ts';
import { readRetention } from './retention.ts';
import { thinStep } from './thin-history.ts';

/** Time for a minute's last readings to arrive. */
const GRACE_MS = 3000;
const SPREAD_MS = 50_000;
const MAX_PAUSE_MS = 2000;
/** Retention gets this long even when folding overruns, since a full disk stops everything. */
const LEAST_THINNING_MS = 5000;
const THINNING_PAUSE_MS = 10;

export interface Upkeep {
  /** Runs `work` while nothing else folds or thins. It may fold some sensors' journal ahead of their turn. */
  betweenSteps<Result>(
    work: (fold: (sensorIds: number[]) => Promise<void>) => Promise<Result>,
  ): Promise<Result>;
  stop(): Promise<void>;
}

/**
 * Folds once a minute, a group at a time across the minute: all at once would delay live readings.
 * What is left of the minute goes to retention.
 */
export function startUpkeep(database: Database, log: Log): Upkeep {
  const stopping = new AbortController();
  const pauseUntil = (time: number): Promise<boolean> =>
    sleep(Math.min(MINUTE_MS + GRACE_MS, Math.max(0, time - Date.now())), true, {
      signal: stopping.signal,
    }).catch(() => false);

  const turns = new Turns();
  const inTurn = <Result>(step: () => Promise<Result>): Promise<Result> =>
    turns.take(() => database.exclusively('upkeep', step));

  async function foldNow(sensorIds: number[]): Promise<void> {
    const now = Date.now();
    for (const group of new Set(sensorIds.map(groupOf))) while (await foldStep(database, group, now));
  }

  function report(error: unknown): false {
    log.warn({ err: error }, 'Could not fold the journal; its readings are safe and will be tried again');
    return false;
  }

  async function foldRound(start: number): Promise<void> {
    const groups = await groupsDue(database.read, start);
    const pauseMs = Math.min(MAX_PAUSE_MS, SPREAD_MS / groups.length);
    for (const [place, group] of groups.entries()) {
      if (!(await pauseUntil(start + place * pauseMs))) return;
      while (
        !stopping.signal.aborted &&
        (await inTurn(() => foldStep(database, group, start)).catch(report))
      );
    }
  }

  async function thinRound(until: number): Promise<void> {
    const thinSome = (): Promise<boolean> =>
      inTurn(async () => thinStep(database, await readRetention(database.read), Date.now()));
    while (Date.now() < until && (await pauseUntil(Date.now() + THINNING_PAUSE_MS)) && (await thinSome()));
  }

  async function run(): Promise<void> {
    let next = Date.now() + GRACE_MS;
    while (await pauseUntil(next)) {
      const start = Date.now();
      await foldRound(start).catch(report);
      next = floorTo(start, MINUTE_MS) + MINUTE_MS + GRACE_MS;
      await thinRound(Math.max(next, Date.now() + LEAST_THINNING_MS)).catch((error: unknown) =>
        log.warn({ err: error }, 'Could not drop old history; it will be tried again'),
      );
    }
  }

  const running = run();
  return {
    betweenSteps: (work) => inTurn(() => work(foldNow)),
    async stop() {
      stopping.abort();
      await running;
      await turns.finish();
    },
  };
}
