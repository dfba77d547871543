import { DAY_MS } from '@thrum/domain';
import { TOPIC_ROOT } from '@thrum/protocol';
import mqtt, { type IPublishPacket, type MqttClient } from 'mqtt';
import type { Log } from '../platform/log.ts';
import { codeOf, reasonOf, unreachable } from '../platform/startup-error.ts';
import type { Broker, Intake, Message } from './message.ts';

/** How many messages an MQTT 5 broker may send ahead of their acknowledgement, and so the largest batch. */
const RECEIVE_MAXIMUM = 5000;
/** For this long the broker queues readings for a Thrum that is away. */
const SESSION_EXPIRY_S = (30 * DAY_MS) / 1000;
const CLOSE_WAIT_MS = 2000;

/**
 * mqtt.js acknowledges when `handleMessage` calls back, and reads nothing more until then. Calling back with
 * an error skips the PUBACK and reads on. That is undocumented, so a test pins it.
 */
const ACKNOWLEDGE_LATER = new Error('Acknowledged after the commit');

const SESSION_START = { topic: '', payload: Buffer.alloc(0), retained: false, startsSession: true } as const;

interface OutsideSettings {
  url: string;
  clientId: string;
  intake: Intake;
  log: Log;
}

function acknowledgeAfterCommit(client: MqttClient, intake: Intake): void {
  let pubacks: number[] = [];
  let pubackStream = client.stream;

  const flush = (): void => {
    if (pubacks.length > 0 && pubackStream.writable) pubackStream.write(Buffer.from(pubacks));
    pubacks = [];
  };
  // A packet id means something only on the connection that it came from.
  const acknowledge = (stream: MqttClient['stream'], packetId: number): void => {
    if (stream !== pubackStream) flush();
    pubackStream = stream;
    if (pubacks.length === 0) queueMicrotask(flush);
    pubacks.push(0x40, 2, packetId >> 8, packetId & 0xff);
  };

  client.handleMessage = ({ topic, payload, retain, dup, messageId, qos }: IPublishPacket, readOn) => {
    const { stream } = client;
    const message: Message = {
      topic,
      payload: typeof payload === 'string' ? Buffer.from(payload) : payload,
      arrival: Date.now(),
      retained: retain,
    };
    const packetId = qos === 1 ? messageId : undefined;
    if (packetId !== undefined) message.delivery = { packetId, again: dup };
    intake.submit(message, () => packetId !== undefined && acknowledge(stream, packetId));
    intake.whenRoom(() => readOn(ACKNOWLEDGE_LATER));
  };
}

async function connect(
  { url, clientId, intake, log }: OutsideSettings,
  protocolVersion: 4 | 5,
): Promise<Broker> {
  const client = mqtt.connect(url, {
    protocolVersion,
    clientId,
    clean: false,
    properties: { sessionExpiryInterval: SESSION_EXPIRY_S, receiveMaximum: RECEIVE_MAXIMUM },
    keepalive: 10,
    connectTimeout: 5000,
    reconnectOnConnackError: true,
    resubscribe: false,
  });
  acknowledgeAfterCommit(client, intake);

  let state: 'starting' | 'subscribed' | 'away' | 'closed' = 'starting';
  const close = async (): Promise<void> => {
    state = 'closed';
    const stream = client.stream;
    const timer = setTimeout(() => stream.destroy(), CLOSE_WAIT_MS);
    await client.endAsync(!client.connected || Object.keys(client.outgoing).length > 0);
    clearTimeout(timer);
  };

  await new Promise<void>((resolve, reject) => {
    let lastError = 'the connection closed';
    client.on('error', (error) => {
      lastError = reasonOf(error);
      reject(error);
    });
    client.on('close', () => {
      if (state === 'subscribed') {
        log.warn(`Lost the MQTT broker (${lastError}); trying again every second`);
        state = 'away';
      }
      // A refusal closes the connection before it is reported, and says more.
      setImmediate(reject, new Error(lastError));
    });
    const subscribe = (): void => {
      // rh 1: retained messages only for a new subscription, not at every reconnect.
      client.subscribe(`${TOPIC_ROOT}/#`, { qos: 1, rh: 1 }, (error) => {
        if (error) {
          reject(error);
          client.stream.destroy();
          return;
        }
        if (state === 'away') log.info('The MQTT broker is back');
        if (state !== 'closed') state = 'subscribed';
        lastError = 'the connection closed';
        resolve();
      });
    };
    client.on('connect', ({ sessionPresent }) => {
      if ('setNoDelay' in client.stream) (client.stream as { setNoDelay(): void }).setNoDelay();
      if (sessionPresent) subscribe();
      // Nothing arrives before the subscription, so by then the old session's receipts are gone.
      else intake.submit({ ...SESSION_START, arrival: Date.now() }, subscribe);
    });
  }).catch(async (error: unknown) => {
    await close();
    throw error;
  });

  return { isSubscribed: () => state === 'subscribed', dropRevoked: () => Promise.resolve(), close };
}

/** A lasting session on the plant's broker, in MQTT 5 or, if the broker will not have that, 3.1.1. */
export async function connectOutsideBroker(settings: OutsideSettings): Promise<Broker> {
  try {
    return await connect(settings, 5).catch((error: unknown) => {
      // Refused for its protocol version, or dropped without a word.
      if (['1', '132', '', 'ECONNRESET'].includes(codeOf(error))) return connect(settings, 4);
      throw error;
    });
  } catch (error) {
    throw unreachable('the MQTT broker', 'THRUM_MQTT_URL', settings.url, error);
  }
}
