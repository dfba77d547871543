import { setTimeout as sleep } from 'node:timers/promises';
import { floorTo, MINUTE_MS } from '@thrum/domain';
import { Mutex } from 'async-mutex';
import {
  monotonicNow,
  readClocks,
  RetentionClock,
  type Database,
  type Instant,
  type Log,
} from '../platform/index.ts';
import { compactStep } from './compact-history.ts';
import { foldGroupNow, foldStep, groupsDue } from './fold-journal.ts';
import { groupOf } from './journal.ts';
import { readRetention } from './retention.ts';
import { thinStep } from './thin-history.ts';

/** Folding starts this long after a minute ends, so that the minute's last readings have arrived. */
const GRACE_MS = 3000;
const SPREAD_MS = 50_000;
const MAX_PAUSE_MS = 2000;
const THINNING_PAUSE_MS = 10;
/** Compaction rests for this many times as long as its last step took, which leaves the time to live readings. */
const COMPACTION_REST = 3;
/** A change of retention takes effect this soon, on whichever node it was made. */
const RETENTION_CHECK_MS = 2000;

export interface HistoryMaintenance {
  /** `work` runs while no node folds or thins. It can call `fold` to fold some sensors' journal ahead of schedule. */
  runExclusive<Result>(
    work: (fold: (sensorIds: number[]) => Promise<void>) => Promise<Result>,
  ): Promise<Result>;
  stop(): Promise<void>;
}

/**
 * Maintenance folds the journal once a minute, and spreads the groups across the minute so as not to delay live
 * readings. It applies retention, and compacts an earlier version's history, between the steps of folding.
 */
export function startHistoryMaintenance(
  database: Database,
  log: Log,
  isDiskFull = (): boolean => false,
): HistoryMaintenance {
  const stopping = new AbortController();
  /** Returns false once maintenance is stopping. */
  const pause = (ms: number): Promise<boolean> =>
    sleep(Math.max(0, ms), true, { signal: stopping.signal }).catch(() => false);
  const clock = new RetentionClock(database, async () => {
    const latest = database.read
      .selectFrom('latest_readings')
      .select(({ fn }) => fn.max<number | null>('time').as('newest'));
    return (await latest.executeTakeFirstOrThrow()).newest;
  });

  const mutex = new Mutex();
  const runExclusive = <Result>(step: () => Promise<Result>): Promise<Result> =>
    mutex.runExclusive(() => database.exclusively('upkeep', step));

  async function foldNow(sensorIds: number[]): Promise<void> {
    const now = Date.now();
    for (const group of new Set(sensorIds.map(groupOf))) await foldGroupNow(database, group, now);
  }

  function logFoldFailure(error: unknown): false {
    log.warn({ err: error }, 'Could not fold the journal; its readings are safe and will be tried again');
    return false;
  }

  async function foldRound(start: Instant): Promise<void> {
    const groups = await groupsDue(database.read, start.wall);
    const pauseMs = Math.min(MAX_PAUSE_MS, SPREAD_MS / groups.length);
    for (const [index, group] of groups.entries()) {
      if (!(await pause(start.monotonic + index * pauseMs - monotonicNow()))) return;
      while (
        !stopping.signal.aborted &&
        (await runExclusive(() => foldStep(database, group, start.wall)).catch(logFoldFailure))
      );
    }
  }

  async function keepFolding(): Promise<void> {
    let next = monotonicNow() + GRACE_MS;
    while (await pause(next - monotonicNow())) {
      const start = readClocks();
      await foldRound(start).catch(logFoldFailure);
      const restOfMinuteMs = floorTo(start.wall, MINUTE_MS) + MINUTE_MS - start.wall;
      next = start.monotonic + restOfMinuteMs + GRACE_MS;
    }
  }

  /** A round thins history for a minute at most, and returns whether it finished. */
  async function thinRound(): Promise<boolean> {
    const until = monotonicNow() + MINUTE_MS;
    const now = await runExclusive(() => clock.tick());
    const thinSome = async (): Promise<boolean> =>
      thinStep(database, await readRetention(database.read), now, { isUrgent: isDiskFull() });
    while (monotonicNow() < until && (await pause(THINNING_PAUSE_MS)))
      if (!(await runExclusive(thinSome))) return true;
    return false;
  }

  async function keepThinning(): Promise<void> {
    let done = { at: -Infinity, conditions: '' };
    let warnedAt = -Infinity;
    async function thinIfDue(): Promise<void> {
      const conditions = JSON.stringify([await readRetention(database.read), isDiskFull()]);
      if (conditions === done.conditions && monotonicNow() - done.at < MINUTE_MS) return;
      if (await thinRound()) done = { at: monotonicNow(), conditions };
    }
    do {
      await thinIfDue().catch((error: unknown) => {
        if (monotonicNow() - warnedAt < MINUTE_MS) return;
        warnedAt = monotonicNow();
        log.warn({ err: error }, 'Could not drop old history; it will be tried again');
      });
    } while (await pause(RETENTION_CHECK_MS));
  }

  /** A step on PostgreSQL needs room before it frees any, so compaction waits while the disk is full. */
  async function compactOldHistory(): Promise<void> {
    for (let pauseMs = GRACE_MS; await pause(pauseMs);) {
      const start = monotonicNow();
      try {
        if (!isDiskFull() && !(await runExclusive(() => compactStep(database)))) return;
        pauseMs = isDiskFull()
          ? MINUTE_MS
          : Math.min(MAX_PAUSE_MS, COMPACTION_REST * (monotonicNow() - start));
      } catch (error) {
        log.warn({ err: error }, 'Could not compact old history; it will be tried again');
        pauseMs = MINUTE_MS;
      }
    }
  }

  const running = Promise.all([keepThinning(), keepFolding(), compactOldHistory()]);
  return {
    runExclusive: (work) => runExclusive(() => work(foldNow)),
    async stop() {
      stopping.abort();
      await running;
      await mutex.waitForUnlock();
    },
  };
}
