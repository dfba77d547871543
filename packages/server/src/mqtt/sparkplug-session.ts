import { RetryingJob } from './retrying-job.ts';
import type { IPublishPacket } from 'mqtt';
import { Connection, type BrokerAddress } from './client/connection.ts';
import { Subscriptions, type TopicFilter } from './client/subscriptions.ts';

interface SparkplugParts {
  address: BrokerAddress;
  clientId: string;
  onMessage: (packet: IPublishPacket, readNext: () => void) => void;
  onStateChange: (state: 'up' | 'down') => void;
  onRefused: (filter: TopicFilter) => void;
  onFailure: (error: unknown) => void;
}

/** A clean session, as Sparkplug requires: a queued birth or death would pass for the present. */
export class SparkplugSession {
  readonly #link: Connection;
  readonly #job: RetryingJob;
  readonly #opened: Promise<unknown>;
  #wanted: TopicFilter[] = [];
  #subscriptions: Subscriptions | undefined;
  /** The filters that were being heard when 'up' was last said; none after 'down'. */
  #announced: string[] = [];

  constructor(private readonly parts: SparkplugParts) {
    const { address, clientId, onMessage, onRefused, onFailure } = parts;
    this.#job = new RetryingJob(
      () => this.#align(),
      (error) => this.#link.client && onFailure(error),
    );
    this.#link = new Connection({
      address,
      session: { clientId, clean: true },
      onClient: (client) => void (client.handleMessage = onMessage),
      onUp: (client) => {
        this.#subscriptions = new Subscriptions(client, onRefused);
        void this.#job.run();
      },
      onDown: () => this.#sayDown(),
    });
    this.#opened = this.#link.open().then((error) => error && onFailure(error));
  }

  get refused(): string[] {
    return this.#subscriptions?.refused ?? [];
  }

  async follow(filters: TopicFilter[]): Promise<void> {
    this.#wanted = filters;
    await this.#opened;
    await this.#job.run();
  }

  send(topic: string, payload: Buffer): void {
    this.#link.client?.publish(topic, payload, { qos: 0, retain: false });
  }

  async close(): Promise<void> {
    void this.#job.stop();
    this.#sayDown();
    await this.#link.close();
  }

  async #align(): Promise<void> {
    const [subscriptions, wanted] = [this.#subscriptions, this.#wanted];
    if (!subscriptions || !this.#link.client) return;
    await subscriptions.update(wanted);
    if (subscriptions.client !== this.#link.client) return;
    const heard = wanted.map(({ topic }) => topic).filter((topic) => !subscriptions.refused.includes(topic));
    if (heard.length === 0) this.#sayDown();
    if (heard.some((topic) => !this.#announced.includes(topic))) this.parts.onStateChange('up');
    this.#announced = heard;
  }

  #sayDown(): void {
    if (this.#announced.length > 0) this.parts.onStateChange('down');
    this.#announced = [];
  }
}
