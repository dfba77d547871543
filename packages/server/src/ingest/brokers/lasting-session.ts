import { DAY_MS } from '@thrum/domain';
import type { MqttClient } from 'mqtt';
import { Chore } from './chore.ts';
import type { Inlet } from './inlet.ts';
import { Link, type Address } from './link.ts';
import type { FilterMemory } from './filter-memory.ts';
import { Subscriptions, type Filter } from './subscriptions.ts';

/** How many messages an MQTT 5 broker may send ahead of their acknowledgement, and so the largest batch. */
const RECEIVE_MAXIMUM = 5000;
/** For this long the broker queues readings for a Thrum that is away. */
const SESSION_EXPIRY_S = (30 * DAY_MS) / 1000;

/**
 * mqtt.js acknowledges when `handleMessage` calls back, and reads nothing more until then. Calling back with
 * an error skips the PUBACK and reads on. That is undocumented, so a test pins it.
 */
const ACKNOWLEDGE_LATER = new Error('Acknowledged after the commit');

interface LastingParts {
  address: Address;
  clientId: string;
  inlet: Inlet;
  memory: FilterMemory;
  onSubscribed: () => void;
  onDown: (error: Error) => void;
  onFailure: (error: unknown) => void;
}

/** The session in which the broker keeps each message until Thrum has stored it. */
export class LastingSession {
  readonly #link: Link;
  readonly #chore: Chore;
  #wanted: Filter[] = [];
  /** `isKnown` once what the session held from earlier connections has been sorted out. */
  #current: { subscriptions: Subscriptions; begun: Promise<void>; isKnown: boolean } | undefined;

  constructor(private readonly parts: LastingParts) {
    const { address, clientId, inlet } = parts;
    this.#chore = new Chore(
      () => this.#align(),
      (error) => this.#link.client && parts.onFailure(error),
    );
    this.#link = new Link({
      address,
      session: {
        clientId,
        clean: false,
        properties: { sessionExpiryInterval: SESSION_EXPIRY_S, receiveMaximum: RECEIVE_MAXIMUM },
      },
      listen: (client) => this.#acknowledgeAfterCommit(client),
      onUp: (client, { sessionPresent }) => {
        const begun = new Promise<void>((resolve) => {
          client.once('close', resolve);
          if (sessionPresent) resolve();
          // Nothing arrives before the subscription, so by then the old session's receipts are gone.
          else inlet.tell({ startsSession: true }, resolve);
        });
        this.#current = { subscriptions: new Subscriptions(client, inlet.refused), begun, isKnown: false };
        void this.#chore.run();
      },
      onDown: parts.onDown,
    });
  }

  /** Undefined while the broker is away. */
  get subscriptions(): Subscriptions | undefined {
    return this.#link.client && this.#current?.subscriptions;
  }

  get isUnanswered(): boolean {
    return this.#link.isUnanswered;
  }

  open(): Promise<Error | undefined> {
    return this.#link.open();
  }

  async follow(filters: Filter[]): Promise<void> {
    this.#wanted = filters;
    await this.#chore.run();
  }

  async close(): Promise<void> {
    void this.#chore.stop();
    await this.#link.close();
  }

  async #align(): Promise<void> {
    if (!this.#current || !this.#link.client) return;
    const current = this.#current;
    const { memory, onSubscribed } = this.parts;
    await current.begun;
    const wanted = this.#wanted;
    const topics = wanted.map(({ topic }) => topic);
    const noted = await memory.recall();
    // Noted first, so that the session never holds a filter that a crash would make Thrum forget.
    await memory.note([...noted, ...topics]);
    await current.subscriptions.align(wanted, current.isKnown ? [] : noted);
    current.isKnown = true;
    onSubscribed();
    await memory.note(topics);
  }

  #acknowledgeAfterCommit(client: MqttClient): void {
    const { inlet } = this.parts;
    // A packet id means something only on the connection that it came from.
    const { stream } = client;
    let pubacks: number[] = [];
    const flush = (): void => {
      if (stream.writable) stream.write(Buffer.from(pubacks));
      pubacks = [];
    };
    const acknowledge = (packetId: number): void => {
      if (pubacks.length === 0) queueMicrotask(flush);
      pubacks.push(0x40, 2, packetId >> 8, packetId & 0xff);
    };

    client.handleMessage = (packet, readOn) => {
      // What a lost connection left unread comes again on the new one, and must not follow it.
      if (stream.destroyed && (this.#link.client ?? client) !== client) return;
      const message = inlet.messageOf(packet);
      const packetId = packet.qos === 1 ? packet.messageId : undefined;
      if (packetId !== undefined) message.delivery = { packetId, again: packet.dup };
      inlet.intake.submit(message, () => packetId !== undefined && acknowledge(packetId));
      inlet.intake.whenRoom(() => readOn(ACKNOWLEDGE_LATER));
    };
  }
}
