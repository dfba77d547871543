import { setTimeout as sleep } from 'node:timers/promises';
import { brokerEndpoint } from '@thrum/protocol';
import mqtt, { type IClientOptions, type IConnackPacket, type MqttClient } from 'mqtt';
import { codeOf } from '../../platform/startup-error.ts';
import type { Pems } from '../pem.ts';

const RETRY_MS = 1000;
const CONNECT_WAIT_MS = 5000;
const CLOSE_WAIT_MS = 2000;
const KEEP_ALIVE_S = 10;
/** Refused for its protocol version, or dropped without a word. */
const NO_MQTT_5 = ['1', '132', '', 'ECONNRESET'];

/** Where a broker is, and how to sign in. */
export type BrokerAddress = Pems & { url: string; username?: string; password?: string };

interface LinkParts {
  address: BrokerAddress;
  session: Pick<IClientOptions, 'clientId' | 'clean' | 'properties'>;
  keepAliveS?: number;
  /** Called before the first packet is read. Each connection has a client of its own. */
  listen?: (client: MqttClient) => void;
  onUp?: (client: MqttClient, connack: IConnackPacket) => void;
  /** The connection was lost, or an attempt failed. */
  onDown?: (error: Error) => void;
}

/**
 * A ping's answer waits behind a backlog, and mqtt.js takes none of its messages for a sign of life. It also pings
 * twice after the last message, so that a broker that has hung has left a ping unanswered before any sensor is missed.
 */
function stayWhileHeard(client: MqttClient, keepAliveS: number): void {
  let wasHeard = false;
  let wasHeardBefore = false;
  client.on('packetreceive', ({ cmd }) => void (wasHeard ||= cmd === 'publish'));
  const timer = setInterval(
    () => {
      if (!client.connected) return;
      if (wasHeard || wasHeardBefore) client.sendPing();
      if (wasHeard) client.reschedulePing();
      [wasHeardBefore, wasHeard] = [wasHeard, false];
    },
    (keepAliveS * 1000) / 2,
  ).unref();
  client.once('close', () => clearInterval(timer));
}

/** Keeps one connection to an outside broker, in MQTT 5 or, if the broker will not have that, 3.1.1. */
export class Connection {
  /** Nothing has come from the broker since the last ping. */
  isUnanswered = false;
  #newest: MqttClient | undefined;
  #hasSpoken5 = false;
  #retry: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(private readonly parts: LinkParts) {}

  /** Undefined while the broker is away. */
  get client(): MqttClient | undefined {
    return this.#newest?.connected && !this.#closed ? this.#newest : undefined;
  }

  /** Gives the first attempt's error, if any, and goes on trying until it is closed. */
  async open(): Promise<Error | undefined> {
    let error = await this.#attempt(5);
    if (error && !this.#closed && !this.#hasSpoken5 && NO_MQTT_5.includes(codeOf(error)))
      error = await this.#attempt(4);
    if (error) this.#lost(error);
    return error;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    const client = this.#newest;
    if (!client?.connected) return void client?.end(true);
    const ended = new Promise((resolve) => client.end(Object.keys(client.outgoing).length > 0, resolve));
    await Promise.race([ended, sleep(CLOSE_WAIT_MS, null, { ref: false })]);
    client.stream.destroy();
  }

  #lost(error: Error): void {
    if (this.#closed) return;
    this.parts.onDown?.(error);
    this.#retry = setTimeout(() => void this.open(), RETRY_MS);
  }

  #attempt(protocolVersion: 4 | 5): Promise<Error | undefined> {
    const { address, session, listen, onUp, keepAliveS = KEEP_ALIVE_S } = this.parts;
    const { url, ...signIn } = address;
    return new Promise<Error | undefined>((resolve) => {
      const client = mqtt.connect({
        ...brokerEndpoint(url),
        ...signIn,
        ...session,
        protocolVersion,
        // Spelt out, so that no environment variable turns verification off.
        rejectUnauthorized: true,
        keepalive: keepAliveS,
        connectTimeout: CONNECT_WAIT_MS,
        reconnectPeriod: 0,
        resubscribe: false,
        // Its own asks a dozen times for each message whether debugging is on.
        log: () => undefined,
      });
      this.#newest = client;
      listen?.(client);
      client.on('packetsend', ({ cmd }) => void (this.isUnanswered ||= cmd === 'pingreq'));
      client.on('packetreceive', () => void (this.isUnanswered = false));

      let cause: Error | undefined;
      let wasUp = false;
      const note = (error: Error): void => void (cause ??= error);
      // mqtt.js passes on only those of the stream's errors that have a code.
      client.stream.on('error', note);
      client.on('error', (error) => {
        note(error);
        if (!wasUp) client.stream.destroy();
      });
      client.on('disconnect', ({ reasonCode }) =>
        note(Object.assign(new Error(`the broker ended it with reason ${reasonCode}`), { code: reasonCode })),
      );
      client.once('connect', (connack) => {
        wasUp = true;
        this.#hasSpoken5 ||= protocolVersion === 5;
        if ('setNoDelay' in client.stream) (client.stream as { setNoDelay(): void }).setNoDelay();
        stayWhileHeard(client, keepAliveS);
        if (!this.#closed) onUp?.(client, connack);
        resolve(undefined);
      });
      // A refusal closes the connection before it is reported, and says more.
      client.once('close', () =>
        setImmediate(() => {
          client.end(true);
          const error = cause ?? new Error('the connection closed');
          if (wasUp) this.#lost(error);
          else resolve(error);
        }),
      );
    }).catch((error: unknown) => (error instanceof Error ? error : new Error(String(error))));
  }
}
