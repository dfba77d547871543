// This broker runs inside Thrum. `receive` puts each message into the intake, which is pipeline/batch-queue.ts, and
// acknowledges it after the commit.
import type { Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { COMPANY_KEY_PATTERN, MINUTE_MS, msg, type Translatable } from '@thrum/domain';
import { TOPIC_ROOT } from '@thrum/protocol';
import { Aedes, type Client, type PublishPacket } from 'aedes';
import { MAX_PAYLOAD_BYTES, type Message } from '../../decode/index.ts';
import { inEnglish, monotonicNow, wallOffset } from '../../platform/index.ts';
import { readCredentialIds, type CredentialScope } from '../credentials.ts';
import type { Broker, Intake } from '../intake.ts';
import { RetryingJob } from '../retrying-job.ts';
import { RateLimiter, RetainedQuota, SubscriptionQuota } from './limits.ts';
import { listenForGateways, type ListenerOptions } from './listener.ts';
import { limitPacketSize } from './packets.ts';
import { ReadAhead } from './read-ahead.ts';

/** Aedes reads nothing more from a publisher until its subscribers have taken the message. */
const SUBSCRIBER_TIMEOUT_MS = 1000;

interface EmbeddedOptions extends ListenerOptions {
  maxMessageRate: number;
  intake: Intake;
}

interface GatewayConnection {
  scope: CredentialScope;
  rate: RateLimiter;
  readAhead: ReadAhead;
  subscriptions: SubscriptionQuota;
}

interface AedesPersistence {
  /** This fails unless the client has sent this QoS 2 packet and not yet released it. */
  incomingGetPacket(client: Client, packet: PublishPacket): Promise<unknown>;
}

export async function startEmbeddedBroker(options: EmbeddedOptions): Promise<Broker> {
  const { maxMessageRate, database, intake, log } = options;
  const tooFast = msg('server-rejections:broker.tooFast', { max: maxMessageRate });
  const aedesByCompany = new Map<string, Promise<Aedes>>();
  const connections = new WeakMap<object, GatewayConnection>();
  const limitReportedAt = new Map<string, number>();

  /** Aedes acknowledges the packet when `acknowledge` is called, or closes the connection if that is given an error. */
  function receive(
    client: Client | null,
    packet: PublishPacket,
    retained: RetainedQuota,
    acknowledge: (error?: Error | null) => void,
  ): void {
    const connection = client && connections.get(client.conn);
    if (!client || !connection) {
      acknowledge(new Error('Not admitted'));
      return;
    }
    const { scope, rate, readAhead } = connection;
    const { topic } = packet;
    const payload = typeof packet.payload === 'string' ? Buffer.from(packet.payload) : packet.payload;
    const refusal = checkTopic(topic, scope);
    if (refusal || payload.length > MAX_PAYLOAD_BYTES) packet.retain = false;
    if (packet.retain && !retained.tryAdd(topic, payload.length)) {
      packet.retain = false;
      reportLimit(scope, topic, msg('server-rejections:broker.tooManyRetained'));
    }
    const message = toMessage(scope, topic, payload);
    if (refusal) message.refusal = refusal;

    const admitted = refusal ? 0 : readAhead.admit(client, topic.length + payload.length);
    // The pipeline calls back once the message's batch is committed.
    intake.submit(message, () => {
      // Only so many of a connection's messages may wait, so a late answer slows a gateway that is too fast.
      const wasWithinRate = rate.run(() => {
        readAhead.release(client, admitted);
        acknowledge(refusal ? new Error(inEnglish(refusal)) : null);
      });
      if (!wasWithinRate) reportLimit(scope, topic, tooFast);
    });
  }

  /** Lists an exceeded limit among the rejections, at most once a minute for each credential and limit. */
  function reportLimit(scope: CredentialScope, topic: string, refusal: Translatable): void {
    const key = `${scope.credentialId} ${inEnglish(refusal)}`;
    if (monotonicNow() - (limitReportedAt.get(key) ?? 0) < MINUTE_MS) return;
    limitReportedAt.set(key, monotonicNow());
    intake.submit({ ...toMessage(scope, topic, Buffer.alloc(0)), refusal }, () => undefined);
  }

  /** Each company has an Aedes of its own, which keeps client ids, subscriptions, wills and retained messages apart. */
  async function createAedes(): Promise<Aedes> {
    const retained = new RetainedQuota();
    let hasHadSubscriber = false;
    const aedes = await Aedes.createBroker({
      drainTimeout: SUBSCRIBER_TIMEOUT_MS,

      // A persistent session would queue messages without bound for a subscriber that has left.
      preConnect(_client, packet, callback) {
        packet.clean = true;
        callback(null, true);
      },

      // Aedes acknowledges a message as soon as this hook calls back, so the hook must wait for the commit.
      authorizePublish(this: { persistence: AedesPersistence }, client, packet, callback) {
        // Aedes checks for a repeated QoS 2 packet only after this hook, when it would be stored already.
        if (client && packet.qos === 2 && packet.dup)
          this.persistence.incomingGetPacket(client, packet).then(
            () => callback(),
            () => receive(client, packet, retained, callback),
          );
        else receive(client, packet, retained, callback);
      },

      authorizeSubscribe(client, subscription, callback) {
        const connection = connections.get(client.conn);
        hasHadSubscriber = true;
        callback(null, connection && trySubscribe(connection, subscription.topic) ? subscription : null);
      },

      // A credential for one gateway receives only the topics that it may publish to.
      authorizeForward(client, packet) {
        const connection = connections.get(client.conn);
        return connection && checkTopic(packet.topic, connection.scope) === null ? packet : null;
      },
    });

    // Most gateways only publish, and the search for subscribers is much of Aedes's work, so it is skipped if it can
    // be.
    const forward = aedes.publish.bind(aedes) as (packet: PublishPacket, ...rest: unknown[]) => void;
    aedes.publish = (packet: PublishPacket, client: unknown, done?: () => void) => {
      if (!client || !done || packet.retain || hasHadSubscriber) forward(packet, client, done);
      else done();
    };
    return aedes.on('unsubscribe', (filters, { conn }) =>
      connections.get(conn)?.subscriptions.remove(filters),
    );
  }

  function trySubscribe({ scope, subscriptions }: GatewayConnection, filter: string): boolean {
    const [root, company = '#'] = filter.split('/');
    const isOtherCompany = root === TOPIC_ROOT && !['+', '#', scope.companyKey].includes(company);
    if (isOtherCompany || filter.startsWith('$')) return false;
    if (subscriptions.tryAdd(filter)) return true;
    reportLimit(scope, filter, msg('server-rejections:broker.tooManySubscriptions'));
    return false;
  }

  async function onGateway(socket: Socket, scope: CredentialScope): Promise<void> {
    const rate = new RateLimiter(maxMessageRate);
    connections.set(socket, {
      scope,
      rate,
      readAhead: new ReadAhead(intake),
      subscriptions: new SubscriptionQuota(),
    });
    const starting = aedesByCompany.get(scope.companyKey) ?? createAedes();
    aedesByCompany.set(scope.companyKey, starting);
    const aedes = await starting;
    if (socket.destroyed) return;
    aedes.handle(socket);
    limitPacketSize(socket, (topic) =>
      reportLimit(scope, topic, msg('server-rejections:broker.packetTooLarge')),
    );
  }
  const listener = await listenForGateways(options, onGateway);

  const disconnectRevoked = new RetryingJob(
    async () => {
      // The sockets are listed before the query, because a later one may have a credential newer than the answer.
      const admitted = [...listener.sockets].filter((socket) => connections.has(socket));
      const valid = await readCredentialIds(database.read);
      for (const socket of admitted)
        if (!valid.has(connections.get(socket)?.scope.credentialId ?? 0)) socket.destroy();
    },
    (error) => log.warn({ err: error }, 'Could not read the credentials'),
  );

  return {
    isSubscribed: () => listener.servers.every(({ listening }) => listening),
    async sync() {
      await disconnectRevoked.run();
    },
    send({ companyKey }, topic, payload) {
      const packet = { cmd: 'publish', topic, payload, qos: 0, retain: false, dup: false } as const;
      void aedesByCompany.get(companyKey)?.then((aedes) => aedes.publish(packet, () => undefined));
    },
    async close() {
      await disconnectRevoked.stop();
      for (const server of listener.servers) server.close();
      // The last acknowledgements may not have been written yet.
      await nextTurn();
      for (const starting of aedesByCompany.values()) {
        const aedes = await starting;
        await new Promise<void>((resolve) => aedes.close(resolve));
      }
      for (const socket of listener.sockets) socket.destroy();
    },
  };
}

function toMessage(
  { companyKey, credentialId, gateway }: CredentialScope,
  topic: string,
  payload: Buffer,
): Message {
  const arrival = Date.now();
  const monotonicArrival = arrival - wallOffset(arrival);
  const credential = { credentialId, gateway };
  return { topic, payload, arrival, monotonicArrival, retained: false, companyKey, credential };
}

/** Returns why a credential may not publish to this topic, or null if it may. */
function checkTopic(topic: string, scope: CredentialScope): Translatable | null {
  if (scope.gateway === null && topic.startsWith(`${TOPIC_ROOT}/${scope.companyKey}/`)) return null;
  const [root, company, gateway] = topic.split('/');
  if (topic.startsWith('$')) return msg('server-rejections:broker.reservedTopic');
  // A topic that cannot belong to any company is allowed. If no mapping reads it, the decoder lists it as unread.
  if (root !== TOPIC_ROOT || !COMPANY_KEY_PATTERN.test(company ?? '')) return null;
  if (company !== scope.companyKey)
    return msg('server-rejections:broker.ownCompanyOnly', { companyKey: scope.companyKey });
  return scope.gateway === null || gateway === scope.gateway
    ? null
    : msg('server-rejections:broker.ownGatewayOnly', { gateway: scope.gateway });
}
