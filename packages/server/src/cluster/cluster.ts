import { msg } from '@thrum/domain';
import { Mutex } from 'async-mutex';
import { monotonicNow } from '../platform/clock.ts';
import { ApiError } from '../platform/http/api-error.ts';
import type { Log } from '../platform/log.ts';
import type { Place } from './join.ts';
import type { Round } from './seat.ts';
import { nextMove } from './share-sites.ts';

const ROUND_MS = 500;
/** Shorter than PostgreSQL waits before it frees a silent node's sites. */
const UNSURE_AFTER_MS = 2500;
const AWAY_AFTER_MS = 2500;
/** After an outage of the database, each node has this long to take its own sites back. */
const RETURN_MS = 3000;
const PATIENCE_MS = 5000;

const NODE_AWAY = new ApiError(503, 'unavailable', msg('server-errors:service.nodeUnreachable'));

/** By node. */
type Answers = ReadonlyMap<string, unknown>;
const NO_ANSWERS: Answers = new Map();

export type Peer<Report> = Report & { node: string; sites: number[] };

/** What a node does with the sites that it holds. */
export interface Work<Report> {
  report(): Report;
  /** Stops work on any other site, then starts on these. */
  hold(sites: ReadonlySet<number>): Promise<void>;
  /** At once, and without storing anything more: the sites may be another node's by now. */
  abandon(): void;
  /** Whether it would try to connect to a broker, and so push another node off it. */
  isReconnecting(): boolean;
  hear(peers: Peer<Report>[]): void;
}

/** Keeps this node's share of the sites. A node that is alone is a cluster of one. */
export class Cluster<Report> {
  #round: Round<Peer<Report>> = { peers: [], sites: [], free: [] };
  readonly #freeSince = new Map<number, number>();
  #heardAt = monotonicNow();
  #failingSince: number | null = null;
  #failedAt = 0;
  #isAbandoned = false;
  readonly #moves = new Mutex();
  #pendingMoves = 0;
  #isAsking = false;
  #isStopped = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly parts: Place & { log: Log },
    private readonly work: Work<Report>,
  ) {
    parts.seat.onDeposed = () => this.abandon();
  }

  get peers(): readonly Peer<Report>[] {
    return this.#round.peers;
  }

  /** The database has not answered for a while. */
  get isCutOff(): boolean {
    return this.#failingSince !== null && monotonicNow() - this.#failingSince >= AWAY_AFTER_MS;
  }

  /** From now on it keeps in touch with the database, which must hear from it even during a long move. */
  keepInTouch(): void {
    this.#timer = setInterval(() => {
      if (monotonicNow() - this.#heardAt >= UNSURE_AFTER_MS && this.work.isReconnecting()) this.abandon();
      if (this.#isAsking) return;
      this.#isAsking = true;
      this.#exchange()
        .then(() => void (this.#pendingMoves === 0 && this.#move(false).catch(this.#warn)))
        // A failure shows as being cut off.
        .catch(() => undefined)
        .finally(() => (this.#isAsking = false));
    }, ROUND_MS);
  }

  /** Takes and gives up sites by how things stand now. */
  settle(): Promise<void> {
    return this.#move(true);
  }

  abandon(): void {
    if (this.#isAbandoned) return;
    this.parts.log.warn("Gave up this node's brokers, since another node may have taken them");
    this.#isAbandoned = true;
    this.work.abandon();
  }

  /** Gives the way to have every node do this. Those that are away are passed over. */
  offer<Input, Output>(
    call: string,
    answer: (input: Input) => Output | Promise<Output>,
  ): (input: Input) => Promise<Output[]> {
    this.parts.relay?.offer(call, answer);
    return async (input) => {
      const asking = this.#ask(call, input, () => this.peers, PATIENCE_MS);
      const [own, others] = await Promise.all([answer(input), asking]);
      return [own, ...(others.values() as Iterable<Output>)];
    };
  }

  /** The same for work on sensors, which fails with a 503 unless the holder of every site has done it. */
  offerToHolders<Input, Output>(
    call: string,
    answer: (input: Input) => Output | Promise<Output>,
    patienceMs = PATIENCE_MS,
  ): (input: Input) => Promise<Output[]> {
    this.parts.relay?.offer(call, answer);
    return async (input) => {
      const { peers, sites } = this.#round;
      const holders = (): Peer<Report>[] => this.peers.filter((peer) => peer.sites.length > 0);
      const asking = holders().length > 0 ? this.#ask(call, input, holders, patienceMs) : NO_ANSWERS;
      const [own, others] = await Promise.all([answer(input), asking]);
      const covered = peers.flatMap((peer) => (others.has(peer.node) ? peer.sites : []));
      if (!sites.every((site) => this.parts.seat.held.has(site) || covered.includes(site))) throw NODE_AWAY;
      return [own, ...(others.values() as Iterable<Output>)];
    };
  }

  /** The sites are kept until the seat closes. */
  stop(): void {
    clearInterval(this.#timer);
    this.#isStopped = true;
  }

  readonly #warn = (error: unknown): void =>
    this.parts.log.warn({ err: error }, 'Could not share out the brokers');

  async #ask(
    call: string,
    input: unknown,
    awaited: () => readonly Peer<Report>[],
    patienceMs: number,
  ): Promise<Answers> {
    const nodes = (): string[] => awaited().map(({ node }) => node);
    return (await this.parts.relay?.ask(call, input, nodes, patienceMs)) ?? NO_ANSWERS;
  }

  async #exchange(): Promise<void> {
    const { seat, nodeId } = this.parts;
    try {
      this.#round = await seat.exchange({ ...this.work.report(), node: nodeId, sites: [...seat.held] });
    } catch (error) {
      this.#failedAt = monotonicNow();
      this.#failingSince ??= this.#failedAt;
      throw error;
    }
    [this.#heardAt, this.#failingSince] = [monotonicNow(), null];
    const { free, peers } = this.#round;
    for (const site of this.#freeSince.keys()) if (!free.includes(site)) this.#freeSince.delete(site);
    for (const site of free) if (!this.#freeSince.has(site)) this.#freeSince.set(site, this.#heardAt);
    this.work.hear(peers);
  }

  #move(asksFirst: boolean): Promise<void> {
    this.#pendingMoves++;
    const move = this.#moves.runExclusive(async () => {
      if (asksFirst) await this.#exchange();
      await this.#makeMove();
    });
    return move.finally(() => this.#pendingMoves--);
  }

  async #makeMove(): Promise<void> {
    if (this.#isStopped) return;
    const { seat, log } = this.parts;
    const now = monotonicNow();
    let { take, giveUp } = nextMove(
      seat.held,
      this.#round,
      (site) => now - (this.#freeSince.get(site) ?? now),
    );
    if (this.#isAbandoned) [take, giveUp] = [[], [...seat.held]];
    else if (now - this.#failedAt < RETURN_MS) [take, giveUp] = [[], []];

    if (this.#isAbandoned || giveUp.length > 0) {
      const wasAbandoned = this.#isAbandoned;
      await this.work.hold(new Set([...seat.held].filter((site) => !giveUp.includes(site))));
      for (const site of giveUp) await seat.giveUp(site);
      if (wasAbandoned) this.#isAbandoned = false;
    }
    const before = seat.held.size;
    try {
      for (const site of take) if (!seat.held.has(site)) await seat.take(site);
    } finally {
      if (seat.held.size > before) await this.work.hold(new Set(seat.held));
    }
    if (seat.held.size === before && giveUp.length === 0) return;
    if (this.peers.length > 0)
      log.info({ sites: [...seat.held] }, "This node's share of the brokers has changed");
    await this.#exchange();
  }
}
