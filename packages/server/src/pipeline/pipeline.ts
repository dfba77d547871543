import { Mutex } from 'async-mutex';
import { closeOrphanedAlarms } from '../alarms/index.ts';
import type { ImportEvent, SweepEvent, TransferEvent } from '../decode/index.ts';
import type { LiveStore } from '../live/index.ts';
import type { Broker } from '../mqtt/index.ts';
import {
  diskFull,
  storageDown,
  type Database,
  type Log,
  type Queries,
  type RunningClock,
} from '../platform/index.ts';
import type { BatchQueue, Queued } from './batch-queue.ts';
import type { Batch } from './batch.ts';
import { Committer } from './commit.ts';
import { Memory } from './memory.ts';
import { processBatch } from './process-batch.ts';
import { processQueue } from './process-queue.ts';
import { Publisher } from './publish.ts';
import { saveEverythingLearned, saveTraffic } from './save-best-effort.ts';

interface PipelineDependencies {
  queue: BatchQueue;
  database: Database;
  commitConnection: Queries;
  clock: RunningClock;
  live: LiveStore;
  brokers: Pick<Broker, 'send'>;
  log: Log;
  maxSensors: number;
}

/**
 * Sets up the stages, and runs everything that must happen between two batches: sweeps, imports, changes to the plant
 * and reloads. They take the same mutex as process-batch.ts, so no batch is evaluated against records that are gone.
 */
export class Pipeline {
  readonly memory: Memory;
  readonly committer: Committer;
  readonly publisher: Publisher;
  readonly #mutex = new Mutex();
  readonly #running: Promise<void>;
  #savingTraffic: Promise<void> | null = null;

  constructor(private readonly dependencies: PipelineDependencies) {
    const { queue, database, commitConnection, clock, live, brokers, log, maxSensors } = dependencies;
    this.memory = new Memory(database, log, maxSensors);
    this.committer = new Committer(commitConnection, this.memory, clock);
    this.publisher = new Publisher(live, brokers, this.memory.plants);
    this.#running = processQueue(this, queue, this.#mutex);
  }

  /** `eventNow` is called once the sweep has the mutex, so that it sees the brokers as they are then. */
  sweep(eventNow: () => SweepEvent): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      if (this.committer.isSuspended) return;
      for (const which of this.memory.companiesToReload)
        await (which === 'all' ? this.#reloadAll(this.memory.loadedBrokerIds, true) : this.#reload(which));
      await processBatch(this, [{ input: eventNow() }]);
      this.#savingTraffic ??= saveTraffic(this.memory).finally(() => (this.#savingTraffic = null));
    });
  }

  /** Stores readings that came from no gateway, and returns how many of them were for this node's sensors. */
  async storePastReadings(event: ImportEvent | TransferEvent): Promise<number> {
    const { batch } = await this.#betweenBatches(() => undefined, [{ input: event }]);
    if (batch.partlyStoredCompanyIds.length > 0) throw new Error('The database refused past readings');
    return batch.readings.length;
  }

  /** Runs `work` between two batches, and then stores what it has changed in the baselines. */
  async changeBaselines<Result>(work: () => Result): Promise<Result> {
    return (await this.#betweenBatches(work, [])).result;
  }

  #betweenBatches<Result>(work: () => Result, queued: Queued[]): Promise<{ result: Result; batch: Batch }> {
    return this.#mutex.runExclusive(async () => {
      if (this.committer.isStalled) throw this.committer.isDiskFull ? diskFull() : storageDown();
      const result = work();
      const batch = await processBatch(this, queued);
      if (!batch) throw storageDown();
      return { result, batch };
    });
  }

  /** Changes a company's records in one transaction, then reloads the company and tells its screens. */
  async changePlant<Result>(companyId: number, work: (queries: Queries) => Promise<Result>): Promise<Result> {
    if (this.committer.retry.isStalled) throw storageDown();
    const reload = async (): Promise<void> =>
      this.publisher.publishPlantChange(companyId, (await this.memory.reload(companyId)).readdressed);
    const release = await this.#mutex.acquire();
    const outcome = this.dependencies.database.write.transaction().execute(async (queries) => {
      const result = await work(queries);
      await closeOrphanedAlarms(queries, companyId, Date.now());
      return result;
    });
    // A commit that seems to fail may have gone through, so the company is reloaded then too. The caller gets the error
    // at once, while batches wait for the reload.
    const reloaded = Promise.allSettled([outcome])
      .then(() => this.committer.retry.run(reload))
      .finally(release);
    const result = await outcome;
    await reloaded;
    return result;
  }

  /** Call this when another node has changed a company's records. */
  reload(companyId: number): Promise<void> {
    return this.#mutex.runExclusive(() => this.#reload(companyId));
  }

  /**
   * Loads the sensors of these brokers, and unloads all others, once what has arrived so far is stored. `republishes`
   * sends the latest values again, since the node that had them may have died between a commit and its publication.
   */
  async load(brokerIds: ReadonlySet<number>, republishes: boolean): Promise<void> {
    await this.dependencies.queue.flush();
    await this.#mutex.runExclusive(async () => {
      if ([...this.memory.loadedBrokerIds].some((id) => !brokerIds.has(id))) await this.#saveLearned();
      await this.#reloadAll(brokerIds, republishes);
    });
  }

  async close(): Promise<void> {
    this.committer.retry.giveUp();
    this.dependencies.queue.close();
    await this.#running;
    await this.#mutex.runExclusive(() => this.#saveLearned());
  }

  async #reload(companyId: number): Promise<void> {
    this.memory.companiesToReload.delete(companyId);
    await this.committer.retry.run(() => this.memory.reload(companyId));
  }

  async #reloadAll(brokerIds: ReadonlySet<number>, republishes: boolean): Promise<void> {
    this.memory.companiesToReload.clear();
    const reloadAll = async (): Promise<void> => {
      for (const companyId of await this.memory.chooseBrokers(brokerIds)) {
        const { adopted } = await this.memory.reload(companyId);
        if (republishes) await this.publisher.republish(adopted);
      }
    };
    await this.committer.retry.run(reloadAll, { isLong: true });
  }

  async #saveLearned(): Promise<void> {
    if (this.committer.retry.isStalled || this.committer.isSuspended) return;
    await this.#savingTraffic;
    await saveEverythingLearned(this.memory, this.committer.connection);
  }
}
