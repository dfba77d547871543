import { setTimeout as sleep } from 'node:timers/promises';
import { floorTo, MINUTE_MS } from '@thrum/domain';
import { Mutex } from 'async-mutex';
import { monotonicNow, readClocks, type Instant } from '../platform/clock.ts';
import type { Database } from '../platform/database/database.ts';
import { TrustedClock } from '../platform/database/trusted-clock.ts';
import type { Log } from '../platform/log.ts';
import { foldStep, foldWhole, groupsDue } from './fold-journal.ts';
import { groupOf } from './journal.ts';
import { readRetention } from './retention.ts';
import { thinStep } from './thin-history.ts';

/** Time for a minute's last readings to arrive. */
const GRACE_MS = 3000;
const SPREAD_MS = 50_000;
const MAX_PAUSE_MS = 2000;
const THINNING_PAUSE_MS = 10;
/** A change of retention takes effect this soon, on whichever node it was made. */
const RETENTION_CHECK_MS = 2000;

export interface HistoryMaintenance {
  /** Runs `work` while nothing else folds or thins. It may fold some sensors' journal ahead of their turn. */
  runExclusive<Result>(
    work: (fold: (sensorIds: number[]) => Promise<void>) => Promise<Result>,
  ): Promise<Result>;
  stop(): Promise<void>;
}

/**
 * Folds once a minute, a group at a time across the minute: all at once would delay live readings.
 * Retention takes its steps in between.
 */
export function startHistoryMaintenance(
  database: Database,
  log: Log,
  isDiskFull = (): boolean => false,
): HistoryMaintenance {
  const stopping = new AbortController();
  /** Says false once upkeep is stopping. */
  const pause = (ms: number): Promise<boolean> =>
    sleep(Math.max(0, ms), true, { signal: stopping.signal }).catch(() => false);
  const clock = new TrustedClock(database);

  const mutex = new Mutex();
  const inTurn = <Result>(step: () => Promise<Result>): Promise<Result> =>
    mutex.runExclusive(() => database.exclusively('upkeep', step));

  async function foldNow(sensorIds: number[]): Promise<void> {
    const now = Date.now();
    for (const group of new Set(sensorIds.map(groupOf))) await foldWhole(database, group, now);
  }

  function report(error: unknown): false {
    log.warn({ err: error }, 'Could not fold the journal; its readings are safe and will be tried again');
    return false;
  }

  async function foldRound(start: Instant): Promise<void> {
    const groups = await groupsDue(database.read, start.wall);
    const pauseMs = Math.min(MAX_PAUSE_MS, SPREAD_MS / groups.length);
    for (const [place, group] of groups.entries()) {
      if (!(await pause(start.monotonic + place * pauseMs - monotonicNow()))) return;
      while (
        !stopping.signal.aborted &&
        (await inTurn(() => foldStep(database, group, start.wall)).catch(report))
      );
    }
  }

  async function keepFolding(): Promise<void> {
    let next = monotonicNow() + GRACE_MS;
    while (await pause(next - monotonicNow())) {
      const start = readClocks();
      await foldRound(start).catch(report);
      const restOfMinuteMs = floorTo(start.wall, MINUTE_MS) + MINUTE_MS - start.wall;
      next = start.monotonic + restOfMinuteMs + GRACE_MS;
    }
  }

  /** Thins for a minute at most, and says whether it finished. */
  async function thinRound(): Promise<boolean> {
    const until = monotonicNow() + MINUTE_MS;
    const now = await inTurn(() => clock.tick());
    const thinSome = async (): Promise<boolean> =>
      thinStep(database, await readRetention(database.read), now, { isUrgent: isDiskFull() });
    while (monotonicNow() < until && (await pause(THINNING_PAUSE_MS)))
      if (!(await inTurn(thinSome))) return true;
    return false;
  }

  async function keepThinning(): Promise<void> {
    let done = { at: -Infinity, under: '' };
    let warnedAt = -Infinity;
    async function thinIfDue(): Promise<void> {
      const under = JSON.stringify([await readRetention(database.read), isDiskFull()]);
      if (under === done.under && monotonicNow() - done.at < MINUTE_MS) return;
      if (await thinRound()) done = { at: monotonicNow(), under };
    }
    do {
      await thinIfDue().catch((error: unknown) => {
        if (monotonicNow() - warnedAt < MINUTE_MS) return;
        warnedAt = monotonicNow();
        log.warn({ err: error }, 'Could not drop old history; it will be tried again');
      });
    } while (await pause(RETENTION_CHECK_MS));
  }

  const running = Promise.all([keepThinning(), keepFolding()]);
  return {
    runExclusive: (work) => inTurn(() => work(foldNow)),
    async stop() {
      stopping.abort();
      await running;
      await mutex.waitForUnlock();
    },
  };
}
