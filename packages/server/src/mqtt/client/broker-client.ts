import { MINUTE_MS } from '@thrum/domain';
import { TOPIC_ROOT } from '@thrum/protocol';
import type { Log } from '../../platform/log.ts';
import { reasonOf } from '../../platform/startup-error.ts';
import type { Intake } from '../../decode/message.ts';
import type { SessionMemory } from './session-store.ts';
import { Inlet, type Origin } from './inlet.ts';
import { LastingSession } from './persistent-session.ts';
import { Connection, type BrokerAddress } from './connection.ts';
import { SparkplugSession } from '../sparkplug-session.ts';
import type { TopicFilter } from './subscriptions.ts';

/** A refused filter is asked for again, since the broker's rules may have been mended. */
const ASK_AGAIN_MS = MINUTE_MS;

export interface MappedFilter extends TopicFilter {
  isSparkplug: boolean;
}

interface OutsideParts {
  address: BrokerAddress;
  clientId: string;
  origin: Origin;
  memory: SessionMemory;
  intake: Intake;
  log: Log;
}

/** Everything that Thrum holds on one outside broker, started and stopped as a whole. */
export class BrokerClient {
  /** Why it was last lost, or could not be reached. */
  lastFailure: { error: Error; time: number } | undefined;
  readonly #inlet: Inlet;
  readonly #ownTopics: TopicFilter;
  readonly #lasting: LastingSession;
  #sparkplug: SparkplugSession | undefined;
  #filters: MappedFilter[] = [];
  #state: 'connecting' | 'connected' | 'down' | 'stopped' = 'connecting';
  #asker: NodeJS.Timeout | undefined;

  constructor(private readonly parts: OutsideParts) {
    const { address, clientId, origin, memory, intake, log } = parts;
    const { host } = new URL(address.url);
    this.#inlet = new Inlet(intake, origin, log);
    this.#ownTopics = { topic: [TOPIC_ROOT, origin.companyKey, '#'].filter(Boolean).join('/') };
    this.#lasting = new LastingSession({
      address,
      clientId,
      memory,
      inlet: this.#inlet,
      onFailure: (error) => log.warn({ err: error, host }, 'Could not subscribe on the MQTT broker'),
      onSubscribed: () => {
        if (this.#state === 'down') log.info({ host }, 'The MQTT broker is back');
        if (this.#state !== 'stopped') this.#state = 'connected';
      },
      onDown: (error) => {
        if (this.#state === 'connected')
          log.warn({ host }, `Lost the MQTT broker (${reasonOf(error)}); trying again every second`);
        this.#state = 'down';
        this.lastFailure = { error, time: Date.now() };
      },
    });
  }

  get state(): 'connecting' | 'connected' | 'down' {
    return this.#state === 'stopped' ? 'down' : this.#state;
  }

  /** Nothing has come from it since the last ping. */
  get isUnanswered(): boolean {
    return this.#lasting.isUnanswered;
  }

  get refusedFilters(): string[] {
    return [...(this.#lasting.subscriptions?.refused ?? []), ...(this.#sparkplug?.refused ?? [])];
  }

  /** To Thrum's own topics. */
  isSubscribed(): boolean {
    return this.#lasting.subscriptions?.held.has(this.#ownTopics.topic) ?? false;
  }

  /** Gives the first attempt's error, if any, and goes on trying until it is stopped. */
  async start(filters: MappedFilter[]): Promise<Error | undefined> {
    this.#asker = setInterval(
      () => this.refusedFilters.length > 0 && void this.follow(this.#filters),
      ASK_AGAIN_MS,
    );
    void this.follow(filters);
    const error = await this.#lasting.open();
    if (!error) await this.follow(this.#filters);
    return error;
  }

  /** Done when the broker has answered, or at once if it is away. */
  async follow(filters: MappedFilter[]): Promise<void> {
    if (this.#state === 'stopped') return;
    this.#filters = filters;
    const chosen = (sparkplug: boolean): TopicFilter[] =>
      filters.flatMap(({ isSparkplug, ...filter }) => (isSparkplug === sparkplug ? filter : []));
    const lasting = this.#lasting.follow([this.#ownTopics, ...chosen(false)]);
    const sparkplug = this.#followSparkplug(chosen(true));
    if (this.#state !== 'down' || this.#lasting.subscriptions) await Promise.all([lasting, sparkplug]);
  }

  send(topic: string, payload: Buffer): void {
    this.#sparkplug?.send(topic, payload);
  }

  async stop(): Promise<void> {
    this.#state = 'stopped';
    clearInterval(this.#asker);
    await Promise.all([this.#lasting.close(), this.#followSparkplug([])]);
  }

  /** After `stop`, for good: ends the lasting session, for which the broker would go on queueing. */
  async leave(isThere: boolean): Promise<void> {
    const { address, clientId, memory } = this.parts;
    if (isThere) {
      const link = new Connection({ address, session: { clientId, clean: true } });
      await link.open();
      await link.close();
    }
    await memory.note([]);
    await memory.noteReceiving(null);
  }

  async #followSparkplug(filters: TopicFilter[]): Promise<void> {
    const { address, clientId, log } = this.parts;
    if (filters.length === 0) {
      const ended = this.#sparkplug;
      this.#sparkplug = undefined;
      return ended?.close();
    }
    this.#sparkplug ??= new SparkplugSession({
      address,
      // One letter, since MQTT 3.1.1 promises only 23.
      clientId: `${clientId}s`,
      inlet: this.#inlet,
      onFailure: (error) => log.warn(`Could not subscribe to Sparkplug's topics (${reasonOf(error)})`),
    });
    return this.#sparkplug.follow(filters);
  }
}
