import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '@thrum/domain';
import type { MqttClient } from 'mqtt';
import { monotonicNow, wallOffset } from '../../platform/clock.ts';
import { BacklogDetector } from './backlog-detector.ts';
import { RetryingJob } from '../retrying-job.ts';
import type { Inlet } from './inlet.ts';
import { Connection, type BrokerAddress } from './connection.ts';
import type { SessionMemory } from './session-store.ts';
import { Subscriptions, type TopicFilter } from './subscriptions.ts';

/** How many messages an MQTT 5 broker may send ahead of their acknowledgement, and so the largest batch. */
const RECEIVE_MAXIMUM = 5000;
const PUBACK_BYTES = 4;
/** For this long the broker queues readings for a Thrum that is away. */
const SESSION_EXPIRY_S = (30 * DAY_MS) / 1000;
/** After a crash, the start of the outage is known to within this long. */
const NOTE_EVERY_MS = 15_000;
/** Connecting and stopping wait no longer for a database that is away. */
const MEMORY_PATIENCE_MS = 1000;

/**
 * mqtt.js acknowledges when `handleMessage` calls back, and reads nothing more until then. Calling back with
 * an error skips the PUBACK and reads on. That is undocumented, so a test pins it.
 */
const ACKNOWLEDGE_LATER = new Error('Acknowledged after the commit');

const briefly = <Result>(work: Promise<Result>): Promise<Result | null> =>
  Promise.race([work.catch(() => null), sleep(MEMORY_PATIENCE_MS, null, { ref: false })]);

interface LastingParts {
  address: BrokerAddress;
  clientId: string;
  inlet: Inlet;
  memory: SessionMemory;
  onSubscribed: () => void;
  onDown: (error: Error) => void;
  onFailure: (error: unknown) => void;
}

/** The session in which the broker keeps each message until Thrum has stored it. */
export class LastingSession {
  readonly #link: Connection;
  readonly #job: RetryingJob;
  readonly #backlog: BacklogDetector;
  #ticker: NodeJS.Timeout | undefined;
  #noting: Promise<void> | null = null;
  #notedAt = 0;
  #isClosed = false;
  #wanted: TopicFilter[] = [];
  /** `isKnown` once what the session held from earlier connections has been sorted out. */
  #current: { subscriptions: Subscriptions; begun: Promise<void>; isKnown: boolean } | undefined;

  constructor(private readonly parts: LastingParts) {
    const { address, clientId, inlet } = parts;
    this.#backlog = new BacklogDetector(inlet.intake);
    this.#job = new RetryingJob(
      () => this.#align(),
      (error) => this.#link.client && parts.onFailure(error),
    );
    this.#link = new Connection({
      address,
      session: {
        clientId,
        clean: false,
        properties: { sessionExpiryInterval: SESSION_EXPIRY_S, receiveMaximum: RECEIVE_MAXIMUM },
      },
      listen: (client) => this.#acknowledgeAfterCommit(client),
      onUp: (client, { sessionPresent }) => {
        this.#backlog.connected();
        const begun = new Promise<void>((resolve) => {
          client.once('close', resolve);
          if (sessionPresent) resolve();
          // Nothing arrives before the subscription, so by then the old session's receipts are gone.
          else inlet.tell({ startsSession: true }, resolve);
        });
        this.#current = { subscriptions: new Subscriptions(client, inlet.refused), begun, isKnown: false };
        void this.#job.run();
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

  async open(): Promise<Error | undefined> {
    const recalled = await briefly(this.parts.memory.recallReceiving());
    if (this.#isClosed) return undefined;
    if (recalled && recalled <= Date.now()) this.#backlog.currentAt = recalled - wallOffset();
    this.#ticker = setInterval(() => {
      this.#backlog.tick();
      if (monotonicNow() - this.#notedAt >= NOTE_EVERY_MS) void this.#noteReceiving();
    }, 1000);
    return this.#link.open();
  }

  async follow(filters: TopicFilter[]): Promise<void> {
    this.#wanted = filters;
    await this.#job.run();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    void this.#job.stop();
    clearInterval(this.#ticker);
    await this.#link.close();
    await briefly(this.#noteReceiving());
  }

  /** If this fails, an earlier time stands, which only makes the next outage seem longer. */
  async #noteReceiving(): Promise<void> {
    const { currentAt } = this.#backlog;
    if (currentAt === null) return;
    this.#notedAt = monotonicNow();
    await (this.#noting ??= this.parts.memory
      .noteReceiving(currentAt + wallOffset())
      .catch(() => undefined)
      .finally(() => (this.#noting = null)));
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
    const backlog = this.#backlog;
    backlog.connecting(() => client.sendPing());
    client.on('packetsend', ({ cmd }) => cmd === 'pingreq' && backlog.pingSent());
    client.on(
      'packetreceive',
      ({ cmd }) => cmd === 'pingresp' && !stream.destroyed && backlog.pingAnswered(),
    );
    client.once('close', () => !this.#isClosed && backlog.disconnected());

    let pubacks: number[] = [];
    const flush = (): void => {
      if (stream.writable) {
        stream.write(Buffer.from(pubacks));
        backlog.acknowledged(pubacks.length / PUBACK_BYTES);
      }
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
      backlog.submit(message, () => packetId !== undefined && acknowledge(packetId));
      inlet.intake.whenRoom(() => readOn(ACKNOWLEDGE_LATER));
    };
  }
}
