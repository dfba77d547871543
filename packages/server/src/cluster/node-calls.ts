import { msg } from '@thrum/domain';
import { ApiError } from '../platform/index.ts';
import type { BrokerLeases, Peer } from './broker-leases.ts';
import type { Relay } from './relay.ts';

const TIMEOUT_MS = 5000;

type Handler<Input, Output> = (input: Input) => Output | Promise<Output>;
/** A call runs its handler on this node and on the others, and returns their answers, this node's first. */
export type Call<Input, Output> = (input: Input) => Promise<Output[]>;

/** Defines functions that run on every node. Their inputs and answers must survive JSON. */
export class NodeCalls {
  constructor(
    private readonly leases: BrokerLeases,
    private readonly relay: Relay | null,
  ) {}

  /** A node that does not answer in time is passed over. */
  onEveryNode<Input, Output>(name: string, handler: Handler<Input, Output>): Call<Input, Output> {
    this.relay?.handle(name, handler);
    return async (input) => {
      const asking = this.#ask<Output>(name, input, () => this.leases.peers, TIMEOUT_MS);
      const [own, others] = await Promise.all([handler(input), asking]);
      return [own, ...others.values()];
    };
  }

  /** This is for work on sensors. It fails with a 503 unless the holder of every broker's lease has done it. */
  onLeaseHolders<Input, Output>(
    name: string,
    handler: Handler<Input, Output>,
    timeoutMs = TIMEOUT_MS,
  ): Call<Input, Output> {
    this.relay?.handle(name, handler);
    const holders = (): Peer[] => this.leases.peers.filter(({ brokerIds }) => brokerIds.length > 0);
    return async (input) => {
      const { peers, allBrokerIds, own } = this.leases;
      const asking =
        holders().length > 0 ? this.#ask<Output>(name, input, holders, timeoutMs) : new Map<string, Output>();
      const [ownAnswer, others] = await Promise.all([handler(input), asking]);
      const answered = peers.flatMap(({ nodeId, brokerIds }) => (others.has(nodeId) ? brokerIds : []));
      if (!allBrokerIds.every((id) => own.has(id) || answered.includes(id)))
        throw new ApiError(503, 'unavailable', msg('server-errors:service.nodeUnreachable'));
      return [ownAnswer, ...others.values()];
    };
  }

  async #ask<Output>(
    name: string,
    input: unknown,
    awaited: () => Peer[],
    timeoutMs: number,
  ): Promise<Map<string, Output>> {
    const answers = await this.relay?.ask(
      name,
      input,
      () => awaited().map(({ nodeId }) => nodeId),
      timeoutMs,
    );
    return (answers ?? new Map()) as Map<string, Output>;
  }
}
