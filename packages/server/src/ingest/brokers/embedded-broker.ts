import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Aedes } from 'aedes';
import { generate } from 'mqtt-packet';
import type { Log } from '../../platform/log.ts';
import { cannotListen } from '../../platform/startup-error.ts';
import { Chore } from './chore.ts';
import { createCompanyBroker } from './company-broker.ts';
import type { Grant } from './credentials.ts';
import { peekConnect } from './first-packet.ts';
import type { Broker, Intake } from '../message.ts';

const SERVER_UNAVAILABLE = 3;
const BAD_CREDENTIALS = 4;
const OLD_PROTOCOL_ONLY = 1;

interface EmbeddedSettings {
  host: string;
  port: number;
  intake: Intake;
  findGrant: (username: string, password: Buffer) => Promise<Grant | undefined>;
  credentialIds: () => Promise<Set<number>>;
  log: Log;
}

/** Listens for gateways, and hands each one that has a credential to its company's own broker. */
export async function startEmbeddedBroker({
  host,
  port,
  intake,
  findGrant,
  credentialIds,
  log,
}: EmbeddedSettings): Promise<Broker> {
  const brokers = new Map<string, Promise<Aedes>>();
  const sockets = new Set<Socket>();
  const grants = new WeakMap<object, Grant>();

  function brokerOf(companyKey: string): Promise<Aedes> {
    const broker =
      brokers.get(companyKey) ?? createCompanyBroker(intake, (client) => grants.get(client.conn));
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
    if (socket.destroyed) return;
    grants.set(socket, grant);
    (await brokerOf(grant.companyKey)).handle(socket);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
    admit(socket).catch((error: unknown) => {
      log.warn({ err: error }, "Could not check a gateway's credential");
      refuse(socket, SERVER_UNAVAILABLE);
    });
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw cannotListen(host, port, 'THRUM_MQTT_PORT', error);
  });

  async function dropRevoked(): Promise<void> {
    // Taken first: a connection admitted meanwhile may have a credential newer than the answer.
    const admitted = [...sockets].filter((socket) => grants.has(socket));
    const valid = await credentialIds();
    for (const socket of admitted) if (!valid.has(grants.get(socket)?.credentialId ?? 0)) socket.destroy();
  }
  const chore = new Chore(dropRevoked, (error) => log.warn({ err: error }, 'Could not read the credentials'));

  return {
    isSubscribed: () => server.listening,
    sync: async () => void (await chore.run()),
    send({ companyKey }, topic, payload) {
      const packet = { cmd: 'publish', topic, payload, qos: 0, retain: false, dup: false } as const;
      void brokers.get(companyKey)?.then((broker) => broker.publish(packet, () => undefined));
    },
    async close() {
      await chore.stop();
      server.close();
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
