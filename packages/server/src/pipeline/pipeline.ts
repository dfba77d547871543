// The one way from broker to screen: admit, judge (alarms too), commit, show. The queue acknowledges after all four.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Trouble } from '@thrum/protocol';
import { Mutex } from 'async-mutex';
import { closeOrphanedAlarms } from '../alarms/close-alarms.ts';
import { saveAlarmChanges } from '../alarms/save-changes.ts';
import type { LiveStore } from '../live/live-store.ts';
import { monotonicNow } from '../platform/clock.ts';
import { DatabaseRetry } from '../platform/database/database-retry.ts';
import type { Database, Queries } from '../platform/database/database.ts';
import { isDataRefused, isForeignKeyViolation } from '../platform/database/failures.ts';
import { cautiousTime, type RunningClock } from '../platform/clocks/running-clock.ts';
import { diskFull, storageDown } from '../platform/http/api-error.ts';
import type { Log } from '../platform/log.ts';
import { BatchQueue } from './batch-queue.ts';
import { salvage, saveDecided } from './commit.ts';
import type { Decided, Judgement } from './judgement.ts';
import { showCommit, showLatest, showRecords } from './publish.ts';
import { Batch } from './state/batch.ts';
import type { Plants } from './state/plants.ts';

const SWEEP_MS = 1000;
const ROOM_CHECK_MS = 200;
const OVERTAKEN_AGAIN_MS = 60_000;
/** A batch that is still refused after its bad pieces were twice looked for is rejected whole. */
const MOST_REFUSALS = 3;

interface PipelineParts {
  database: Database;
  clock: RunningClock;
  /** Where batches are committed. */
  commits: Queries;
  judgement: Judgement;
  live: LiveStore;
  log: Log;
  /** It has stored something of a company's that other nodes keep in memory. */
  onReshaped: (companyId: number) => void;
  /** It has judged a batch by records that another node has deleted, so it must start again from what is stored. */
  onOvertaken: () => void;
}

export class Pipeline {
  readonly intake = new BatchQueue(async (messages) => {
    if (!(await this.#waitForRoom())) return false;
    const { judgement } = this.parts;
    return this.#mutex.runExclusive(
      async () => !this.#isAbandoned && (await this.#commit(judgement.judge(messages))) !== null,
    );
  });
  /** While it is set, readings wait outside the turns, so that people can still change and delete records. */
  isDiskFull = false;
  /** Since the start. */
  readings = 0;
  readonly #retry: DatabaseRetry;
  /** The companies that the next sweep is to read again. */
  readonly #outdated = new Set<number | 'all'>();
  readonly #mutex = new Mutex();
  #sweeper: NodeJS.Timeout | undefined;
  #savingNotes: Promise<void> | null = null;
  #isAbandoned = false;
  #overtakenAt = 0;

  constructor(private readonly parts: PipelineParts) {
    this.#retry = new DatabaseRetry(parts.log);
  }

  /** Readings are waiting for a database that does not take them. */
  get isStalled(): boolean {
    return this.#retry.isStalled || this.isDiskFull;
  }

  /** The database has just refused a commit for want of room. */
  get isOutOfRoom(): boolean {
    return this.#retry.isOutOfRoom;
  }

  get commitTotals(): DatabaseRetry['totals'] {
    return this.#retry.totals;
  }

  /** Takes up the sensors of these sites from what is stored, and lets any others go. */
  hold(sites: ReadonlySet<number>): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      if ([...this.parts.judgement.held].some((site) => !sites.has(site))) await this.#saveLearned();
      await this.#refreshAll(sites);
      if (sites.size === 0) this.#isAbandoned = false;
    });
  }

  /** Stores and acknowledges nothing more, until it has been told to hold no site. */
  abandon(): void {
    this.#isAbandoned = true;
  }

  /** From now on, what time alone decides takes its turn between batches. */
  startSweeping(trouble: () => Trouble | undefined): void {
    let isDue = false;
    const sweep = async (): Promise<void> => {
      isDue = false;
      if (this.#isAbandoned) return;
      for (const which of this.#outdated)
        await (which === 'all' ? this.#refreshAll(this.parts.judgement.held) : this.#refresh(which));
      const decided = this.parts.judgement.sweep(trouble());
      await (decided.alarms.length > 0 ? this.#commit(decided) : showCommit(this.parts.live, decided));
      this.#savingNotes ??= this.#saveNotes().finally(() => (this.#savingNotes = null));
    };
    const queueSweep = (): void => {
      if (!isDue)
        this.#mutex
          .runExclusive(sweep)
          .catch((error: unknown) =>
            this.parts.log.error({ err: error }, 'Could not look for silent sensors'),
          );
      isDue = true;
    };
    // The first sweep marks when Thrum began to listen, so it must come before any reading.
    queueSweep();
    this.#sweeper = setInterval(queueSweep, SWEEP_MS);
  }

  /** Changes a company's records between two batches, so that no batch is judged by records that are gone. */
  async change<Result>(companyId: number, work: (queries: Queries) => Promise<Result>): Promise<Result> {
    if (this.#retry.isStalled) throw storageDown();
    const { database, judgement, live } = this.parts;
    return new Promise((resolve) => {
      void this.#mutex.runExclusive(async () => {
        const outcome = database.write.transaction().execute(async (queries) => {
          const result = await work(queries);
          await closeOrphanedAlarms(queries, companyId, Date.now());
          return result;
        });
        // After a failure too: the commit may have gone through unheard. If the database is away, the
        // caller hears of that now, while ingest waits for the refresh.
        await outcome.catch(() => resolve(outcome));
        await this.#retry.run(async () =>
          showRecords(live, companyId, (await judgement.refresh(companyId)).readdressed),
        );
        resolve(outcome);
      });
    });
  }

  /** Another node has changed the company's records. */
  catchUp(companyId: number): Promise<void> {
    return this.#mutex.runExclusive(() => this.#refresh(companyId));
  }

  /** The same, at the next sweep. */
  markOutdated(companyId: number | 'all'): void {
    this.#outdated.add(companyId);
  }

  /** Lets `work` add past readings or teach early warning between two batches, and stores that. Nothing is judged. */
  amendPast<Result>(work: (batch: Batch, sensorOf: Plants['sensor']) => Result): Promise<Result> {
    const { plants, early } = this.parts.judgement;
    return this.#mutex.runExclusive(async () => {
      if (this.isStalled) throw this.isDiskFull ? diskFull() : storageDown();
      const batch = new Batch();
      const result = work(batch, (id) => plants.sensor(id));
      const stored = await this.#commit({ batch, alarms: [], alongside: [early.takeUnsaved()] });
      if (!stored) throw storageDown();
      if (stored.batch.readings.length < batch.readings.length)
        throw new Error('The database refused past readings');
      return result;
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#retry.giveUp();
    await this.intake.close();
    await this.#mutex.waitForUnlock();
    await this.#saveLearned();
  }

  /** Says false if Thrum is stopping or has given up its brokers, so that there is nothing to wait for. */
  async #waitForRoom(): Promise<boolean> {
    while (this.isDiskFull) {
      if (this.#isAbandoned || this.#retry.isGivingUp) return false;
      await sleep(ROOM_CHECK_MS);
    }
    return true;
  }

  /** Gives what was stored, which is `whole` itself unless the database refused a part, or null if it gave up. */
  async #commit(whole: Decided): Promise<Decided | null> {
    const { commits, live, log, judgement, onReshaped } = this.parts;
    const now = Date.now();
    const outOfStep = new Set<number>();
    let decided: Decided = { ...whole, cautiousTime: cautiousTime(this.parts.clock.read()) };
    let refusals = 0;
    const attempt = async (): Promise<void> => {
      if (this.#isAbandoned) return;
      try {
        await commits.transaction().execute(async (queries) => {
          if (!this.#isAbandoned) await saveDecided(queries, decided, now);
        });
      } catch (error) {
        if (!isDataRefused(error) || this.#yieldsIfOvertaken(error) || refusals > MOST_REFUSALS) throw error;
        log.error({ err: error }, 'The database refused a part of a batch, which is listed as a rejection');
        const salvaged = await salvage(commits, decided, now, ++refusals === MOST_REFUSALS);
        decided = salvaged.decided;
        judgement.reception.rejections += salvaged.rejections;
        for (const companyId of salvaged.companyIds) outOfStep.add(companyId);
        await attempt();
      }
    };
    if (!(await this.#retry.run(attempt)) || this.#isAbandoned) return null;

    const { batch } = decided;
    this.readings += batch.readings.length;
    for (const companyId of outOfStep) await this.#refresh(companyId);
    await showCommit(live, decided);
    for (const companyId of batch.reshapedCompanies) onReshaped(companyId);
    // It has come over from another node's broker.
    for (const sensor of batch.changed.sensors) if (!sensor.isHere) this.#outdated.add(sensor.companyId);
    return decided;
  }

  /**
   * A missing record has most likely been deleted by another node, and to start again from what is stored loses
   * nothing. If that has just been tried, the batch itself is at fault.
   */
  #yieldsIfOvertaken(error: unknown): boolean {
    if (!isForeignKeyViolation(error) || monotonicNow() - this.#overtakenAt < OVERTAKEN_AGAIN_MS)
      return false;
    this.#overtakenAt = monotonicNow();
    this.parts.onOvertaken();
    return true;
  }

  async #refresh(companyId: number): Promise<void> {
    this.#outdated.delete(companyId);
    await this.#retry.run(() => this.parts.judgement.refresh(companyId));
  }

  async #refreshAll(sites: ReadonlySet<number>): Promise<void> {
    const { judgement, live } = this.parts;
    this.#outdated.clear();
    const readAll = async (): Promise<void> => {
      for (const companyId of await judgement.hold(sites)) {
        const { adopted } = await judgement.refresh(companyId);
        // The last holder may have died between a commit and its news.
        if (this.#sweeper) await showLatest(live, adopted);
      }
    };
    await this.#retry.run(readAll, { isLong: true });
  }

  /** Beside the batches, which need not wait for it. */
  async #saveNotes(): Promise<void> {
    const { judgement, database, log } = this.parts;
    for (const save of judgement.reception.takeNotes())
      await database.write
        .transaction()
        .execute(save)
        .catch((error: unknown) => log.debug({ err: error }, 'Could not store a note of traffic'));
  }

  /** Failing that, early warning carries on from what it stored within the last hour. */
  async #saveLearned(): Promise<void> {
    const { judgement, commits, log } = this.parts;
    if (this.#retry.isStalled || this.#isAbandoned) return;
    await this.#savingNotes;
    await this.#saveNotes();
    await commits
      .transaction()
      .execute(async (queries) => {
        await saveAlarmChanges(queries, judgement.worst.takeUnsaved(), Date.now());
        await judgement.early.takeUnsaved(true)(queries);
      })
      .catch((error: unknown) => log.warn({ err: error }, 'Could not store the baselines'));
  }
}
