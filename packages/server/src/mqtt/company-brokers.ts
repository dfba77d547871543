import { msg, type Translatable } from '@thrum/domain';
import type { OwnBroker } from '@thrum/protocol';
import type { BrokerState } from '../alarms/broker-watch.ts';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import type { Unseal } from '../platform/secret-box.ts';
import type { Intake } from '../decode/message.ts';
import { inEnglish } from '../platform/translate.ts';
import { RetryingJob } from './retrying-job.ts';
import { connectionProblem } from './client/connection-problems.ts';
import { sessionMemory } from './client/session-store.ts';
import { readMappedFilters } from './client/mapped-filters.ts';
import { BrokerClient, type MappedFilter } from './client/broker-client.ts';
import { REFUSALS } from './refusals.ts';
import { addressOf, readBrokers, secretsOf, type StoredBroker } from './stored-brokers.ts';

const SEALED_ELSEWHERE = msg('server-errors:brokerConnection.secretKeyChanged');

export interface BrokerStatus {
  state: OwnBroker['state'];
  problem: Translatable | null;
  lastProblem: { time: number; words: Translatable } | null;
}

interface OwnParts {
  database: Database;
  unseal: Unseal;
  intake: Intake;
  log: Log;
  /** Whether the broker is this node's to hold. */
  isWanted: (brokerId: number) => boolean;
}

/** The connections to the companies' own brokers. Each fails alone. */
export class CompanyBrokers {
  /** `broker` is null where the secrets cannot be opened. `address` tells when to connect afresh. */
  readonly #held = new Map<
    number,
    { address: string; broker: BrokerClient | null; firstTry: Promise<void> | undefined }
  >();
  readonly #job: RetryingJob;
  #following: Promise<unknown>[] = [];

  constructor(private readonly parts: OwnParts) {
    this.#job = new RetryingJob(
      () => this.#align(),
      (error) => parts.log.warn({ err: error }, 'Could not read the brokers'),
    );
  }

  /** Does not wait for any broker. */
  async align(): Promise<void> {
    await this.#job.run();
  }

  async sync(): Promise<void> {
    await this.#job.run();
    await Promise.all(this.#following);
  }

  send(brokerId: number, topic: string, payload: Buffer): void {
    this.#held.get(brokerId)?.broker?.send(topic, payload);
  }

  stateOf(brokerId: number): BrokerState {
    const broker = this.#held.get(brokerId)?.broker;
    if (broker?.state !== 'connected') return 'down';
    return broker.isUnanswered ? 'unanswered' : 'up';
  }

  statuses(): Record<number, BrokerStatus> {
    return Object.fromEntries(Array.from(this.#held, ([id, { broker }]) => [id, this.#statusOf(broker)]));
  }

  #statusOf(broker: BrokerClient | null): BrokerStatus {
    if (broker === null) return { state: 'down', problem: SEALED_ELSEWHERE, lastProblem: null };
    const { state, lastFailure, refusedFilters } = broker;
    const lastProblem = lastFailure
      ? { time: lastFailure.time, words: connectionProblem(lastFailure.error) }
      : null;
    const refusal = refusedFilters.length > 0 ? REFUSALS.filterRefused(refusedFilters.join(', ')) : null;
    return { state, problem: state === 'down' ? (lastProblem?.words ?? null) : refusal, lastProblem };
  }

  async close(): Promise<void> {
    await this.#job.stop();
    await Promise.all([...this.#held.values()].map(async ({ broker }) => broker?.stop()));
  }

  async #align(): Promise<void> {
    const { database, isWanted } = this.parts;
    // Before any query, since they must end even while the database is away.
    const unwanted = [...this.#held].filter(([id]) => !isWanted(id));
    const wereConnected = unwanted.filter(([, { broker }]) => broker?.state === 'connected');
    for (const [id] of unwanted) this.#held.delete(id);
    await Promise.all(unwanted.map(async ([, { broker }]) => broker?.stop()));

    const [stored, filtersOf] = await database.snapshot(
      async (queries) => [await readBrokers(queries), await readMappedFilters(queries)] as const,
    );
    const wanted = stored.filter(({ id }) => isWanted(id));
    this.#following = (await Promise.all(wanted.map((one) => this.#hold(one, filtersOf(one.id))))).flat();
    for (const ended of unwanted)
      if (!stored.some(({ id }) => id === ended[0]))
        await ended[1].broker?.leave(wereConnected.includes(ended));
  }

  /** Gives what there is to wait for, if anything, in a list: no broker may hold up the next change. */
  async #hold(stored: StoredBroker, filters: MappedFilter[]): Promise<Promise<unknown>[]> {
    const { database, unseal, intake, log } = this.parts;
    const { id, companyKey, settings } = stored;
    const secrets = secretsOf(stored, unseal);
    const address = secrets && addressOf(settings, secrets);
    const held = this.#held.get(id);
    if (held?.address === JSON.stringify(address))
      return held.broker ? [Promise.all([held.firstTry, held.broker.follow(filters)])] : [];

    await held?.broker?.stop();
    const { clientId } = settings;
    const [origin, memory] = [{ companyKey, brokerId: id }, sessionMemory(database, clientId)];
    const broker = address && new BrokerClient({ address, clientId, origin, memory, intake, log });
    const warn = (error?: Error): void => error && log.warn(origin, inEnglish(connectionProblem(error)));
    const firstTry = broker?.start(filters).then(warn);
    this.#held.set(id, { address: JSON.stringify(address), broker, firstTry });
    return firstTry ? [firstTry] : [];
  }
}
