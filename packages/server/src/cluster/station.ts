// One node's part in taking readings in: its share of the brokers, the pipeline behind them, and word of the rest.
import type { Trouble } from '@thrum/protocol';
import { ChangeCounts, type Counts, type Subject } from './change-counts.ts';
import { Cluster, type Peer } from './cluster.ts';
import type { Place } from './join.ts';
import type { Config } from '../config.ts';
import type { BrokerStatus } from '../mqtt/company-brokers.ts';
import { HeldBrokers } from '../mqtt/held-brokers.ts';
import { Judgement } from '../pipeline/judgement.ts';
import type { LiveStore } from '../live/live-store.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import type { Database, Queries } from '../platform/database/database.ts';
import type { RunningClock } from '../platform/clocks/running-clock.ts';
import type { Log } from '../platform/log.ts';
import { showChange } from '../pipeline/publish.ts';

const CONNECTING: BrokerStatus = { state: 'connecting', problem: null, lastProblem: null };

/** What a node tells the others twice a second. */
interface Report {
  isSubscribed: boolean;
  isStalled: boolean;
  isRelaying: boolean;
  brokers: Partial<Record<number, BrokerStatus>>;
  changes: Counts;
}

export interface StationParts {
  config: Config;
  installationId: string;
  database: Database;
  clock: RunningClock;
  live: LiveStore;
  log: Log;
}

export class Station {
  readonly judgement: Judgement;
  readonly pipeline: Pipeline;
  readonly cluster: Cluster<Report>;
  /** Says whether Mosquitto now has every stored credential. Undefined without dynamic security. */
  readonly provision: (() => Promise<boolean>) | undefined;
  readonly #brokers: HeldBrokers;
  readonly #changes = new ChangeCounts();
  readonly #tellChange;
  #isListening = false;
  #isClosed = false;
  #isAbandoned = false;
  #isRelaying = true;
  #wasCutOffFromPeers = false;

  constructor(
    private readonly parts: StationParts,
    private readonly place: Place,
  ) {
    const { nodeId, seat } = place;
    const { config, database, live, log } = parts;
    this.judgement = new Judgement(database, log, config.maxSensors, () =>
      this.#brokers.statesOf(this.judgement.held),
    );
    this.pipeline = new Pipeline({
      database,
      clock: parts.clock,
      live,
      log,
      commits: seat.commits,
      judgement: this.judgement,
      onReshaped: (companyId) => void this.#changes.count(companyId),
      onOvertaken: () => this.cluster.abandon(),
    });
    const brokers = (this.#brokers = new HeldBrokers({ ...parts, intake: this.pipeline.intake }));
    this.judgement.reception.send = brokers.send;
    this.cluster = new Cluster(
      { ...place, log },
      {
        report: () => this.#report(),
        hold: (sites) => this.#hold(sites),
        abandon: () => this.#abandon(),
        isReconnecting: () => brokers.isReconnecting(),
        hear: (peers) => this.#hear(peers),
      },
    );

    this.#tellChange = this.cluster.offer(
      'change',
      async ({ node, subject, count }: { node: string; subject: Subject; count: number }) => {
        if (node !== nodeId) this.#changes.hear(node, subject, count);
        if (subject === 'brokers') await this.#syncHeldBrokers();
        else if (node !== nodeId) await this.pipeline.catchUp(subject);
      },
    );
    const provision = this.cluster.offer('provision', () => brokers.provision());
    this.provision =
      config.mqttUrl && config.mqttDynamicSecurity
        ? async () => (await provision(null)).includes(true)
        : undefined;
  }

  /** Takes its share of the sites, and reads what it needs to judge their readings. */
  async load(): Promise<void> {
    // First, since a large plant can take longer to read than PostgreSQL waits for a silent node.
    if (this.parts.config.databaseUrl) this.cluster.keepInTouch();
    await this.cluster.settle();
    if (this.place.seat.held.size === 0) await this.pipeline.hold(new Set());
  }

  /** Lets readings in. It fails if this node holds the installation's broker and cannot reach it. */
  async listen(): Promise<void> {
    await this.#brokers.start(new Set(this.judgement.held));
    this.#isListening = true;
    await this.#brokers.hold(this.#isAbandoned ? new Set() : this.judgement.held);
    this.pipeline.startSweeping(() => (this.isStalled ? 'storage' : undefined));
  }

  get isStalled(): boolean {
    return this.pipeline.isStalled || this.cluster.isCutOff;
  }

  /** Some node has the installation's broker. */
  get isSubscribed(): boolean {
    return this.#brokers.isSubscribed() || this.cluster.peers.some((peer) => peer.isSubscribed);
  }

  /** Why readings cannot reach this node's screens. */
  trouble(): Trouble | undefined {
    if (this.isStalled || this.cluster.peers.some((peer) => peer.isStalled)) return 'storage';
    // Redis comes first, because its loss affects the readings of every broker.
    if (this.#isCutOffFromPeers()) return 'cache';
    return this.isSubscribed ? undefined : 'broker';
  }

  /** The uuids of a company's own brokers that cannot be reached, on whichever node holds them. */
  lostBrokersOf(companyId: number): string[] {
    return this.judgement
      .brokersOf(companyId)
      .flatMap(({ id, uuid }) => (uuid !== null && this.statusOf(id).state === 'down' ? uuid : []));
  }

  statusOf(brokerId: number): BrokerStatus {
    const holder = this.cluster.peers.find(({ sites }) => sites.includes(brokerId));
    return this.#brokers.statuses()[brokerId] ?? holder?.brokers[brokerId] ?? CONNECTING;
  }

  /** By the time it is done, every node that answers goes by the new records. */
  async change<Result>(companyId: number, work: (queries: Queries) => Promise<Result>): Promise<Result> {
    try {
      const result = await this.pipeline.change(companyId, work);
      await this.#tell(companyId);
      return result;
    } catch (error) {
      // It may have been committed unheard.
      this.#changes.count(companyId);
      throw error;
    }
  }

  /** Brings every node's connections, subscriptions and access rules into line with what is stored. */
  readonly syncBrokers = (): Promise<void> => this.#tell('brokers');

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    // A move that is under way must open no connection after this.
    this.#isListening = false;
    this.cluster.stop();
    // The pipeline first, so that what it still stores is acknowledged.
    await this.pipeline.close();
    await this.#brokers.close();
  }

  #isCutOffFromPeers(): boolean {
    return this.cluster.peers.some(
      ({ sites, isRelaying }) => sites.length > 0 && !(isRelaying && this.place.relay?.isUp),
    );
  }

  #report(): Report {
    // After a gap the others take snapshots from Redis, which must first have what this node stored meanwhile.
    this.#isRelaying =
      (this.place.relay?.isUp ?? false) && (this.#isRelaying || this.parts.live.isComplete());
    return {
      isSubscribed: this.#brokers.isSubscribed(),
      isStalled: this.pipeline.isStalled,
      isRelaying: this.#isRelaying,
      brokers: this.#brokers.statuses(),
      changes: this.#changes.own,
    };
  }

  async #tell(subject: Subject): Promise<void> {
    await this.#tellChange({ node: this.place.nodeId, subject, count: this.#changes.count(subject) });
  }

  async #syncHeldBrokers(): Promise<void> {
    await this.cluster
      .settle()
      .catch((error: unknown) => this.parts.log.warn({ err: error }, 'Could not read the brokers'));
    await this.#brokers.sync();
  }

  #hear(peers: Peer<Report>[]): void {
    const { subjects, isPeerGone } = this.#changes.missedFrom(peers);
    if (isPeerGone) this.pipeline.markOutdated('all');
    for (const subject of subjects) if (subject !== 'brokers') this.pipeline.markOutdated(subject);
    if (isPeerGone || subjects.has('brokers')) void this.#brokers.sync();

    const isCutOff = this.#isCutOffFromPeers();
    // News for the screens may have been lost with Redis, or with a node that died just after a commit.
    if (isPeerGone || (this.#wasCutOffFromPeers && !isCutOff))
      for (const { id } of this.judgement.plants.companies()) showChange(this.parts.live, id);
    this.#wasCutOffFromPeers = isCutOff;
  }

  /** A site's connection ends, and all that came through it is stored, before its sensors are let go. */
  async #hold(sites: ReadonlySet<number>): Promise<void> {
    const kept = [...this.judgement.held].filter((site) => sites.has(site) && !this.#isAbandoned);
    if (this.#isListening) await this.#brokers.hold(new Set(kept));
    await this.pipeline.intake.flush();
    await this.pipeline.hold(sites);
    if (sites.size === 0) this.#isAbandoned = false;
    if (this.#isListening && !this.#isAbandoned) await this.#brokers.hold(sites);
  }

  #abandon(): void {
    this.#isAbandoned = true;
    this.pipeline.abandon();
    if (this.#isListening) void this.#brokers.hold(new Set());
  }
}
