import type { BrokerConnections } from '../mqtt/index.ts';
import type { Pipeline } from '../pipeline/index.ts';
import { startEpoch } from '../plant/index.ts';
import { monotonicNow, type Log } from '../platform/index.ts';
import { nextMove } from './balance-leases.ts';
import type { BrokerLeases } from './broker-leases.ts';

/** After an outage of the database, each node has this long to take its own leases back. */
const RECLAIM_MS = 3000;

/**
 * Takes and releases leases, and makes the pipeline and the connections follow. A broker is taken in the order lease,
 * sensors, connection, and released in the reverse order. The caller runs one move at a time.
 */
export class LeaseMover {
  #isReading = false;

  constructor(
    private readonly leases: BrokerLeases,
    private readonly pipeline: Pipeline,
    private readonly connections: BrokerConnections,
    private readonly log: Log,
  ) {
    leases.onLost = () => this.suspend();
  }

  /** Connects to the leased brokers. It fails if the main broker is among them and cannot be reached. */
  async startReading(): Promise<void> {
    await this.connections.start(new Set(this.leases.own));
    this.#isReading = true;
    await this.#connectTo(this.leases.own);
  }

  /** A move that is under way opens no connection after this. */
  stop(): void {
    this.#isReading = false;
  }

  /** Stops reading and storing at once, since another node may have the leases by now. The next move releases them. */
  suspend(): void {
    this.pipeline.committer.isSuspended = true;
    void this.#connectTo([]);
  }

  /** Makes the next move towards an even share, and returns whether this node's leases changed. */
  async move(): Promise<boolean> {
    const { leases, pipeline, log } = this;
    if (pipeline.committer.isSuspended) {
      log.warn("Gave up this node's brokers, since another node may have taken them");
      const all = [...leases.own];
      await this.#release(all);
      // The database may have failed over to a standby that lacks the last edits, which tabs must then forget.
      await startEpoch(leases.connection);
      pipeline.committer.isSuspended = false;
      return all.length > 0;
    }
    const now = monotonicNow();
    if (now - leases.failedAt < RECLAIM_MS) return false;
    const { take, release } = nextMove(leases, now);
    if (release.length > 0) await this.#release(release);
    return (await this.#take(take)) || release.length > 0;
  }

  async #release(brokerIds: number[]): Promise<void> {
    const kept = new Set([...this.leases.own].filter((id) => !brokerIds.includes(id)));
    await this.#connectTo(kept);
    await this.pipeline.load(kept, this.#isReading);
    for (const id of brokerIds) await this.leases.release(id);
  }

  async #take(brokerIds: number[]): Promise<boolean> {
    const { own } = this.leases;
    const before = own.size;
    try {
      for (const id of brokerIds) if (!own.has(id)) await this.leases.take(id);
    } finally {
      if (own.size > before) {
        await this.pipeline.load(new Set(own), this.#isReading);
        await this.#connectTo(own);
      }
    }
    return own.size !== before;
  }

  async #connectTo(brokerIds: Iterable<number>): Promise<void> {
    if (this.#isReading)
      await this.connections.keepOnly(new Set(this.pipeline.committer.isSuspended ? [] : brokerIds));
  }
}
