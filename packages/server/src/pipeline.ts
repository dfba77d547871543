// The one way from broker to screen: admit, judge (alarms too), commit, show. The queue acknowledges after all four.
import type { Trouble } from '@thrum/protocol';
import { closeOrphanedAlarms } from './alarms/close-alarms.ts';
import { saveAlarmChanges } from './alarms/save-changes.ts';
import { appendToJournal } from './history/journal.ts';
import { BatchQueue } from './ingest/batch-queue.ts';
import type { Decided, Judgement } from './judgement.ts';
import type { LiveStore } from './live/live-store.ts';
import { Batch } from './monitor/batch.ts';
import type { Plants } from './monitor/plants.ts';
import { saveDiscoveries } from './monitor/save-discoveries.ts';
import { queueNotices } from './notify/queue-notices.ts';
import type { Database, Queries } from './platform/database/database.ts';
import { Persistence } from './platform/database/persistence.ts';
import { storageDown } from './platform/http/api-error.ts';
import type { Log } from './platform/log.ts';
import { codeOf } from './platform/startup-error.ts';
import { Turns } from './platform/turns.ts';
import { showCommit, showLatest, showRecords } from './showing.ts';

const SWEEP_MS = 1000;
const FOREIGN_KEY_VIOLATION = '23503';

interface PipelineParts {
  database: Database;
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
  readonly intake = new BatchQueue((messages) =>
    this.#turns.take(async () => !this.#isAbandoned && this.#commit(this.parts.judgement.judge(messages))),
  );
  /** Since the start. */
  readings = 0;
  readonly #persistence: Persistence;
  /** The companies that the next sweep is to read again. */
  readonly #outdated = new Set<number | 'all'>();
  readonly #turns = new Turns();
  #sweeper: NodeJS.Timeout | undefined;
  #savingNotes: Promise<void> | null = null;
  #isAbandoned = false;

  constructor(private readonly parts: PipelineParts) {
    this.#persistence = new Persistence(parts.log);
  }

  /** Readings are waiting for a database that does not take them. */
  get isStalled(): boolean {
    return this.#persistence.isStalled;
  }

  get commitTotals(): Persistence['totals'] {
    return this.#persistence.totals;
  }

  /** Takes up the sensors of these sites from what is stored, and lets any others go. */
  hold(sites: ReadonlySet<number>): Promise<void> {
    return this.#turns.take(async () => {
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
        this.#turns
          .take(sweep)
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
    if (this.isStalled) throw storageDown();
    const { database, judgement, live } = this.parts;
    return new Promise((resolve) => {
      void this.#turns.take(async () => {
        const outcome = database.write.transaction().execute(async (queries) => {
          const result = await work(queries);
          await closeOrphanedAlarms(queries, companyId, Date.now());
          return result;
        });
        // After a failure too: the commit may have gone through unheard. If the database is away, the
        // caller hears of that now, while ingest waits for the refresh.
        await outcome.catch(() => resolve(outcome));
        await this.#persistence.insistOn(async () =>
          showRecords(live, companyId, (await judgement.refresh(companyId)).readdressed),
        );
        resolve(outcome);
      });
    });
  }

  /** Another node has changed the company's records. */
  catchUp(companyId: number): Promise<void> {
    return this.#turns.take(() => this.#refresh(companyId));
  }

  /** The same, at the next sweep. */
  markOutdated(companyId: number | 'all'): void {
    this.#outdated.add(companyId);
  }

  /** Lets `work` add past readings or teach early warning between two batches, and stores that. Nothing is judged. */
  amendPast<Result>(work: (batch: Batch, sensorOf: Plants['sensor']) => Result): Promise<Result> {
    const { plants, early } = this.parts.judgement;
    return this.#turns.take(async () => {
      if (this.isStalled) throw storageDown();
      const batch = new Batch();
      const result = work(batch, (id) => plants.sensor(id));
      if (!(await this.#commit({ batch, alarms: [], alongside: early.takeUnsaved() }))) throw storageDown();
      return result;
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#persistence.giveUp();
    await this.intake.close();
    await this.#turns.finish();
    await this.#saveLearned();
  }

  async #commit(decided: Decided): Promise<boolean> {
    const { commits, live, onReshaped, onOvertaken } = this.parts;
    const { batch, alarms, alongside } = decided;
    const now = Date.now();
    const save = async (queries: Queries): Promise<void> => {
      if (this.#isAbandoned) return;
      await saveDiscoveries(queries, batch);
      await appendToJournal(queries, batch.readings, now);
      await queueNotices(queries, await saveAlarmChanges(queries, alarms, now));
      await alongside?.(queries);
    };
    const attempt = (): Promise<void> =>
      commits
        .transaction()
        .execute(save)
        .catch((error: unknown) => {
          if (codeOf(error) === FOREIGN_KEY_VIOLATION) onOvertaken();
          throw error;
        });
    if (!(await this.#persistence.insistOn(attempt)) || this.#isAbandoned) return false;

    this.readings += batch.readings.length;
    await showCommit(live, decided);
    for (const companyId of batch.reshapedCompanies) onReshaped(companyId);
    // It has come over from another node's broker.
    for (const sensor of batch.changed.sensors) if (!sensor.isHere) this.#outdated.add(sensor.companyId);
    return true;
  }

  async #refresh(companyId: number): Promise<void> {
    this.#outdated.delete(companyId);
    await this.#persistence.insistOn(() => this.parts.judgement.refresh(companyId));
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
    await this.#persistence.insistOn(readAll, { isLong: true });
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
    if (this.isStalled || this.#isAbandoned) return;
    await this.#savingNotes;
    await this.#saveNotes();
    await commits
      .transaction()
      .execute(judgement.early.takeUnsaved(true))
      .catch((error: unknown) => log.warn({ err: error }, 'Could not store the baselines'));
  }
}
