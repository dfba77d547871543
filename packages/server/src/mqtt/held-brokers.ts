import { setTimeout as sleep } from 'node:timers/promises';
import type { BrokerState, BrokerStates } from '../alarms/broker-watch.ts';
import { createUnsealer } from '../platform/secret-box.ts';
import { errorMessage } from '../platform/startup-error.ts';
import { INSTALLATIONS_BROKER, type Broker } from '../decode/message.ts';
import { RetryingJob } from './retrying-job.ts';
import { startMainBroker, type BrokerDependencies, type MainBroker } from './main-broker.ts';
import { CompanyBrokers, type BrokerStatus } from './company-brokers.ts';

/** A broker that has fallen silent counts as away only after its keep-alive, and no caller waits for that. */
const SYNC_PATIENCE_MS = 5000;

async function patiently(work: Promise<unknown>): Promise<void> {
  await Promise.race([work, sleep(SYNC_PATIENCE_MS, null, { ref: false })]);
}

/** The broker connections that this node holds: the installation's, and the companies' own by their ids. */
export class HeldBrokers {
  #wanted: ReadonlySet<number> = new Set();
  #held: MainBroker | undefined;
  #lastFailure = '';
  readonly #own: CompanyBrokers;
  readonly #job: RetryingJob;

  constructor(private readonly parts: BrokerDependencies) {
    const unseal = createUnsealer(parts.config.dataDir);
    this.#own = new CompanyBrokers({ ...parts, unseal, isWanted: (id) => this.#wanted.has(id) });
    this.#job = new RetryingJob(
      () => this.#alignMain(),
      (error) => {
        if (errorMessage(error) !== this.#lastFailure) parts.log.warn(`${errorMessage(error)} Trying again.`);
        this.#lastFailure = errorMessage(error);
      },
    );
  }

  /** The first hold, which fails if the installation's broker is wanted and cannot be had. */
  async start(sites: ReadonlySet<number>): Promise<void> {
    this.#wanted = sites;
    await this.#alignMain();
  }

  /** Done when every other connection has ended. One that cannot be made is tried until it can. */
  async hold(sites: ReadonlySet<number>): Promise<void> {
    this.#wanted = sites;
    await Promise.all([this.#job.run(), this.#own.reconcile()]);
  }

  sync(): Promise<void> {
    return patiently(Promise.all([this.#held?.main.sync(), this.#held?.accounts?.run(), this.#own.sync()]));
  }

  readonly send: Broker['send'] = (to, topic, payload) =>
    to.brokerId === undefined
      ? this.#held?.main.send(to, topic, payload)
      : this.#own.send(to.brokerId, topic, payload);

  /** To the installation's broker. */
  isSubscribed(): boolean {
    return this.#held?.main.isSubscribed() ?? false;
  }

  /** A broker that is not connected yet counts as down. */
  statesOf(brokerIds: Iterable<number>): BrokerStates {
    const stateOf = (id: number): BrokerState => {
      if (id !== INSTALLATIONS_BROKER) return this.#own.stateOf(id);
      if (!this.isSubscribed()) return 'down';
      return this.#held?.main.isUnanswered?.() ? 'unanswered' : 'up';
    };
    return new Map(Array.from(brokerIds, (id) => [id, stateOf(id)]));
  }

  isReconnecting(): boolean {
    const isMainAway = this.#wanted.has(INSTALLATIONS_BROKER) && !this.isSubscribed();
    return isMainAway || Object.values(this.statuses()).some((status) => status?.state !== 'connected');
  }

  /** Of the companies' own, by id. */
  statuses(): Partial<Record<number, BrokerStatus>> {
    return this.#own.statuses();
  }

  /** Says whether Mosquitto now has every stored credential, which only the node that holds it can see to. */
  async provision(): Promise<boolean> {
    return (await this.#held?.accounts?.run()) ?? false;
  }

  async close(): Promise<void> {
    this.#wanted = new Set();
    await this.#job.stop();
    await Promise.all([this.#alignMain(), this.#own.close()]);
  }

  async #alignMain(): Promise<void> {
    const isWanted = (): boolean => this.#wanted.has(INSTALLATIONS_BROKER);
    if (isWanted() && !this.#held) {
      this.#held = await startMainBroker(this.parts);
      this.#lastFailure = '';
      await patiently(this.#held.main.sync());
    }
    const ended = isWanted() ? undefined : this.#held;
    if (!ended) return;
    this.#held = undefined;
    await Promise.all([ended.main.close(), ended.accounts?.close()]);
  }
}
