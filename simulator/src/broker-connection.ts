import { randomBytes } from 'node:crypto';
import { brokerEndpoint } from '@thrum/protocol';
import { connect, ErrorWithReasonCode, type MqttClient } from 'mqtt';
import type { BrokerAddress } from './broker-address.ts';
import type { Message } from './messages.ts';

const MAX_UNACKNOWLEDGED = 200;
const OPEN_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 3000;
const RETRY_MS = 1000;
const KEEPALIVE_S = 15;
const BAD_CREDENTIAL_CODES = [4, 5];

export interface ConnectionOptions {
  address: BrokerAddress;
  will: Message | undefined;
  /** This is called when an open connection is lost, and again when it is back. */
  onChange: (connected: boolean) => void;
}

function describeFailure(url: string, error: Error | undefined, admitted: boolean): string {
  if (error instanceof ErrorWithReasonCode && BAD_CREDENTIAL_CODES.includes(error.code)) {
    return `The broker at ${url} refused the sign-in. Give a gateway credential with --username and --password.`;
  }
  if (admitted) {
    return `The broker at ${url} did not accept the first message. Check that the credential is for this --company and for any gateway.`;
  }
  const reason = error ? ((error as NodeJS.ErrnoException).code ?? error.message) : 'no MQTT answer';
  return `Cannot reach a broker at ${url} (${reason}). Start Thrum or the broker, or correct --broker.`;
}

/** This MQTT connection publishes at QoS 1, reconnects by itself and limits its unacknowledged messages. */
export class BrokerConnection {
  acknowledged = 0;
  unacknowledged = 0;
  /** Counts the successful connects. After each loss the broker may have published the will. */
  connectCount = 0;

  readonly #client: MqttClient;
  readonly #url: string;
  #state: 'opening' | 'up' | 'down' | 'failed' | 'closed' = 'opening';
  #lastError: Error | undefined;
  readonly #waiting = new Set<() => void>();

  constructor({ address: { url, username, password }, will, onChange }: ConnectionOptions) {
    this.#url = url;
    this.#client = connect({
      ...brokerEndpoint(url),
      username,
      password,
      clientId: `thrum-sim-${randomBytes(6).toString('hex')}`,
      // The embedded broker speaks nothing newer than MQTT 3.1.1.
      protocolVersion: 4,
      keepalive: KEEPALIVE_S,
      connectTimeout: OPEN_TIMEOUT_MS,
      reconnectPeriod: RETRY_MS,
      reconnectOnConnackError: true,
      will: will && { topic: will.topic, payload: Buffer.from(will.payload), qos: 1 },
    });
    this.#client.on('error', (error) => (this.#lastError = error));
    this.#client.on('connect', () => {
      this.connectCount += 1;
      if (this.#state === 'down') {
        this.#state = 'up';
        onChange(true);
      }
      this.#wake();
    });
    this.#client.on('close', () => {
      if (this.#state === 'opening') this.#state = 'failed';
      if (this.#state === 'up') {
        this.#state = 'down';
        onChange(false);
      }
      this.#wake();
    });
  }

  /** Resolves once the broker has acknowledged the online messages, which shows that it allows these topics. */
  async open(onlineMessages: Message[]): Promise<void> {
    const deadline = AbortSignal.timeout(OPEN_TIMEOUT_MS);
    const reach = async (isMet: () => boolean): Promise<void> => {
      await this.#until(() => this.#state !== 'opening' || isMet(), deadline);
      if (this.#state === 'opening' && isMet()) return;
      throw new Error(describeFailure(this.#url, this.#lastError, this.connectCount > 0));
    };
    // With a message already queued, mqtt.js would hold back its connect event until that is acknowledged.
    await reach(() => this.connectCount > 0);
    for (const message of onlineMessages) this.#publish(message);
    await reach(() => this.unacknowledged === 0);
    this.#state = 'up';
  }

  /** Waits while the broker is away or behind. Once `signal` aborts, it sends nothing. */
  async send(message: Message, signal: AbortSignal): Promise<void> {
    if (!this.#hasRoom()) await this.#until(() => this.#hasRoom(), signal);
    if (!signal.aborted) this.#publish(message);
  }

  /** Sends the offline messages if it is connected, and waits briefly for the outstanding acknowledgements. */
  async close(offlineMessages: Message[]): Promise<void> {
    const wasUp = this.#state === 'up';
    this.#state = 'closed';
    if (wasUp) {
      for (const message of offlineMessages) this.#publish(message);
      const deadline = AbortSignal.timeout(CLOSE_TIMEOUT_MS);
      await this.#until(() => this.unacknowledged === 0 || !this.#client.connected, deadline);
      if (this.unacknowledged === 0) {
        // Only a DISCONNECT keeps the broker from publishing the will as well.
        this.#client.end();
        await this.#until(() => !this.#client.connected, deadline);
        this.#client.stream.destroy();
        return;
      }
    }
    this.#client.end(true);
  }

  #hasRoom(): boolean {
    return this.#state === 'up' && this.unacknowledged < MAX_UNACKNOWLEDGED;
  }

  #publish({ topic, payload }: Message): void {
    this.unacknowledged += 1;
    this.#client.publish(topic, payload, { qos: 1 }, this.#onAnswer);
  }

  readonly #onAnswer = (error?: Error): void => {
    if (error) return;
    this.unacknowledged -= 1;
    this.acknowledged += 1;
    this.#wake();
  };

  #wake(): void {
    for (const check of this.#waiting) check();
  }

  #until(isMet: () => boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!isMet() && !signal.aborted) return;
        this.#waiting.delete(check);
        signal.removeEventListener('abort', check);
        resolve();
      };
      this.#waiting.add(check);
      signal.addEventListener('abort', check);
      check();
    });
  }
}
