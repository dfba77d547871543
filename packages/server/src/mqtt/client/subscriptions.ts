import { widest } from '@thrum/protocol';
import type { MqttClient } from 'mqtt';

/** A topic filter, and the company that is told if the broker refuses it. */
export interface TopicFilter {
  topic: string;
  companyKey?: string;
}

/** What one connection has subscribed to. */
export class Subscriptions {
  readonly held = new Set<string>();
  #refused = new Set<string>();
  readonly #lost: Promise<unknown>;

  constructor(
    readonly client: MqttClient,
    private readonly onRefused: (filter: TopicFilter) => void,
  ) {
    this.#lost = new Promise<void>((resolve) => client.once('close', resolve));
  }

  get refused(): string[] {
    return [...this.#refused];
  }

  /**
   * Subscribes to the widest filters that the broker allows, and only then drops the others, so that no
   * message falls between. `inherited` are those that the session may hold from an earlier connection.
   */
  async align(wanted: TopicFilter[], inherited: string[] = []): Promise<void> {
    // mqtt.js never answers what a lasting session is asked just as its connection closes.
    await Promise.race([this.#align(wanted, inherited), this.#lost]);
    if (!this.client.connected) throw new Error('the connection closed');
  }

  async #align(wanted: TopicFilter[], inherited: string[]): Promise<void> {
    const refused = new Set<string>();
    const best = (): string[] => widest(wanted.map(({ topic }) => topic).filter((one) => !refused.has(one)));
    for (let missing; (missing = best().filter((topic) => !this.held.has(topic))).length > 0;)
      await Promise.all(
        missing.map(async (topic) => ((await this.#subscribe(topic)) ? this.held : refused).add(topic)),
      );

    for (const filter of wanted)
      if (refused.has(filter.topic) && !this.#refused.has(filter.topic)) {
        this.#refused.add(filter.topic);
        this.onRefused(filter);
      }
    this.#refused = refused;

    const kept = best();
    const unwanted = [...new Set([...this.held, ...inherited])].filter((topic) => !kept.includes(topic));
    if (unwanted.length > 0) await this.client.unsubscribeAsync(unwanted);
    for (const topic of unwanted) this.held.delete(topic);
  }

  /** A packet for each filter, since some brokers refuse a whole packet for one. */
  #subscribe(topic: string): Promise<boolean> {
    return new Promise((resolve, reject) => {
      // rh 1: retained messages only for a new subscription, not at every reconnect.
      this.client.subscribe(topic, { qos: 1, rh: 1 }, (error, _granted, suback) => {
        if (error && !suback) reject(error);
        else resolve(!error);
      });
    });
  }
}
