import type { IPublishPacket } from 'mqtt';
import { RetryingJob } from '../retrying-job.ts';
import { Connection, type BrokerAddress } from './connection.ts';
import { Subscriptions, type TopicFilter } from './subscriptions.ts';

interface SparkplugSessionOptions {
  address: BrokerAddress;
  clientId: string;
  onMessage: (packet: IPublishPacket, readNext: () => void) => void;
  onStateChange: (state: 'up' | 'down') => void;
  onRefused: (filter: TopicFilter) => void;
  onFailure: (error: unknown) => void;
}

/** Sparkplug requires a clean session, because a queued birth or death would be taken for a current one. */
export class SparkplugSession {
  readonly #connection: Connection;
  readonly #subscribeJob: RetryingJob;
  readonly #opened: Promise<unknown>;
  #wanted: TopicFilter[] = [];
  #subscriptions: Subscriptions | undefined;
  /** These filters were subscribed when the state was last reported as up. The list is empty while it is down. */
  #subscribedTopics: string[] = [];

  constructor(private readonly options: SparkplugSessionOptions) {
    const { address, clientId, onMessage, onRefused, onFailure } = options;
    this.#subscribeJob = new RetryingJob(
      () => this.#subscribe(),
      (error) => this.#connection.client && onFailure(error),
    );
    this.#connection = new Connection({
      address,
      session: { clientId, clean: true },
      onClient: (client) => void (client.handleMessage = onMessage),
      onUp: (client) => {
        this.#subscriptions = new Subscriptions(client, onRefused);
        void this.#subscribeJob.run();
      },
      onDown: () => this.#reportDown(),
    });
    this.#opened = this.#connection.open().then((error) => error && onFailure(error));
  }

  get refused(): string[] {
    return this.#subscriptions?.refused ?? [];
  }

  async follow(filters: TopicFilter[]): Promise<void> {
    this.#wanted = filters;
    await this.#opened;
    await this.#subscribeJob.run();
  }

  send(topic: string, payload: Buffer): void {
    this.#connection.client?.publish(topic, payload, { qos: 0, retain: false });
  }

  async close(): Promise<void> {
    void this.#subscribeJob.stop();
    this.#reportDown();
    await this.#connection.close();
  }

  async #subscribe(): Promise<void> {
    const [subscriptions, wanted] = [this.#subscriptions, this.#wanted];
    if (!subscriptions || !this.#connection.client) return;
    await subscriptions.update(wanted);
    if (subscriptions.client !== this.#connection.client) return;
    const granted = wanted
      .map(({ topic }) => topic)
      .filter((topic) => !subscriptions.refused.includes(topic));
    if (granted.length === 0) this.#reportDown();
    if (granted.some((topic) => !this.#subscribedTopics.includes(topic))) this.options.onStateChange('up');
    this.#subscribedTopics = granted;
  }

  #reportDown(): void {
    if (this.#subscribedTopics.length > 0) this.options.onStateChange('down');
    this.#subscribedTopics = [];
  }
}
