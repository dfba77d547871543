import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import type { Aedes } from 'aedes';
import { generate } from 'mqtt-packet';
import type { Log } from '../../platform/log.ts';
import { cannotListen } from '../../platform/startup-error.ts';
import type { Broker, Intake } from '../../decode/message.ts';
import { RetryingJob } from '../retrying-job.ts';
import { createCompanyBroker } from './embedded-broker.ts';
import type { Grant } from '../credentials.ts';
import { peekConnect } from './first-packet.ts';
import { GatewayConnection, onceAMinute } from './gateway-connection.ts';
import { capPackets } from './packets.ts';
import type { Pems } from '../pem.ts';
import { REFUSALS } from '../refusals.ts';

const SERVER_UNAVAILABLE = 3;
const BAD_CREDENTIALS = 4;
const OLD_PROTOCOL_ONLY = 1;
const HANDSHAKE_WAIT_MS = 10_000;

interface EmbeddedSettings {
  host: string;
  /** Null when only TLS is let in. */
  port: number | null;
  tls: (Pems & { port: number }) | null;
  maxMessageRate: number;
  intake: Intake;
  findGrant: (username: string, password: Buffer) => Promise<Grant | undefined>;
  credentialIds: () => Promise<Set<number>>;
  log: Log;
}

/** Listens for gateways, and hands each one that has a credential to its company's own broker. */
export async function startEmbeddedBroker({
  host,
  port,
  tls,
  maxMessageRate,
  intake,
  findGrant,
  credentialIds,
  log,
}: EmbeddedSettings): Promise<Broker> {
  const brokers = new Map<string, Promise<Aedes>>();
  const sockets = new Set<Socket>();
  const connections = new WeakMap<object, GatewayConnection>();
  const servers: Server[] = [];
  const isNews = onceAMinute();

  function brokerOf(companyKey: string): Promise<Aedes> {
    const broker = brokers.get(companyKey) ?? createCompanyBroker((client) => connections.get(client.conn));
    brokers.set(companyKey, broker);
    return broker;
  }

  function refuse(socket: Socket, returnCode: number): void {
    socket.end(generate({ cmd: 'connack', sessionPresent: false, returnCode }), () => socket.destroy());
  }

  async function admit(socket: Socket): Promise<void> {
    const connect = await peekConnect(socket);
    if (!connect) return void socket.destroy();
    if (connect.protocolVersion === 5) {
      refuse(socket, OLD_PROTOCOL_ONLY);
      return;
    }
    const grant = await findGrant(connect.username ?? '', connect.password ?? Buffer.alloc(0));
    if (!grant) {
      refuse(socket, BAD_CREDENTIALS);
      return;
    }
    const connection = new GatewayConnection(grant, intake, isNews, maxMessageRate);
    connections.set(socket, connection);
    const broker = await brokerOf(grant.companyKey);
    if (socket.destroyed) return;
    broker.handle(socket);
    capPackets(socket, (topic) => connection.notice(topic, REFUSALS.packetTooLarge));
  }

  function track(socket: Socket): void {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
  }

  function accept(socket: Socket): void {
    track(socket);
    admit(socket).catch((error: unknown) => {
      log.warn({ err: error }, "Could not check a gateway's credential");
      refuse(socket, SERVER_UNAVAILABLE);
    });
  }

  async function listen(server: Server, at: number, setting: string): Promise<void> {
    await once(server.listen(at, host), 'listening').catch((error: unknown) => {
      for (const opened of servers) opened.close();
      throw cannotListen(host, at, setting, error);
    });
    servers.push(server);
  }

  if (tls) {
    const { port: tlsPort, ...pems } = tls;
    // No reason not to start: the gateways on the plain port, and many on this one, are none the worse.
    if (Date.parse(new X509Certificate(pems.cert ?? '').validTo) < Date.now())
      log.warn('The certificate in THRUM_MQTT_TLS_CERT_FILE has expired. Renew it, and restart.');
    const server = createTlsServer({ ...pems, noDelay: true, handshakeTimeout: HANDSHAKE_WAIT_MS }, accept);
    server.on('connection', track).on('tlsClientError', (_error, socket) => socket.destroy());
    await listen(server, tlsPort, 'THRUM_MQTT_TLS_PORT');
  }
  if (port !== null) await listen(createServer({ noDelay: true }, accept), port, 'THRUM_MQTT_PORT');

  async function dropRevoked(): Promise<void> {
    // Taken first: a connection admitted meanwhile may have a credential newer than the answer.
    const admitted = [...sockets].filter((socket) => connections.has(socket));
    const valid = await credentialIds();
    for (const socket of admitted)
      if (!valid.has(connections.get(socket)?.grant.credentialId ?? 0)) socket.destroy();
  }
  const job = new RetryingJob(dropRevoked, (error) =>
    log.warn({ err: error }, 'Could not read the credentials'),
  );

  return {
    isSubscribed: () => servers.every(({ listening }) => listening),
    async sync() {
      await job.run();
    },
    send({ companyKey }, topic, payload) {
      const packet = { cmd: 'publish', topic, payload, qos: 0, retain: false, dup: false } as const;
      void brokers.get(companyKey)?.then((broker) => broker.publish(packet, () => undefined));
    },
    async close() {
      await job.stop();
      for (const server of servers) server.close();
      // The last acknowledgements are still on their way out.
      await nextTurn();
      for (const pending of brokers.values()) {
        const broker = await pending;
        await new Promise<void>((resolve) => broker.close(resolve));
      }
      for (const socket of sockets) socket.destroy();
    },
  };
}
