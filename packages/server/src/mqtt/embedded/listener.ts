import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { generate } from 'mqtt-packet';
import { cannotListen, type Database, type Log } from '../../platform/index.ts';
import { authenticateGateway, type CredentialScope } from '../credentials.ts';
import type { Pems } from '../pem.ts';
import { peekConnect } from './packets.ts';

const CONNACK_CODES = { unsupportedProtocol: 1, serverUnavailable: 3, badCredentials: 4 };
const TLS_HANDSHAKE_TIMEOUT_MS = 10_000;

export interface ListenerOptions {
  host: string;
  /** The port is null when only TLS is allowed. */
  port: number | null;
  tls: (Pems & { port: number }) | null;
  database: Database;
  log: Log;
}

function refuse(socket: Socket, returnCode: number): void {
  socket.end(generate({ cmd: 'connack', sessionPresent: false, returnCode }), () => socket.destroy());
}

/** Opens the embedded broker's ports, and passes each connection that has a valid credential to `onGateway`. */
export async function listenForGateways(
  { host, port, tls, database, log }: ListenerOptions,
  onGateway: (socket: Socket, scope: CredentialScope) => Promise<void>,
): Promise<{ servers: Server[]; sockets: ReadonlySet<Socket> }> {
  const servers: Server[] = [];
  const sockets = new Set<Socket>();

  async function authenticate(socket: Socket): Promise<void> {
    const connect = await peekConnect(socket);
    if (!connect) return void socket.destroy();
    if (connect.protocolVersion === 5) {
      refuse(socket, CONNACK_CODES.unsupportedProtocol);
      return;
    }
    const { username = '', password = Buffer.alloc(0) } = connect;
    const scope = await authenticateGateway(database.read, username, password);
    if (scope) await onGateway(socket, scope);
    else refuse(socket, CONNACK_CODES.badCredentials);
  }

  function track(socket: Socket): void {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
  }

  function accept(socket: Socket): void {
    track(socket);
    authenticate(socket).catch((error: unknown) => {
      log.warn({ err: error }, "Could not check a gateway's credential");
      refuse(socket, CONNACK_CODES.serverUnavailable);
    });
  }

  async function listen(server: Server, serverPort: number, setting: string): Promise<void> {
    await once(server.listen(serverPort, host), 'listening').catch((error: unknown) => {
      for (const opened of servers) opened.close();
      throw cannotListen(host, serverPort, setting, error);
    });
    servers.push(server);
  }

  if (tls) {
    const { port: tlsPort, ...pems } = tls;
    // An expired certificate does not stop the start, because the plain port and many TLS gateways still work.
    if (Date.parse(new X509Certificate(pems.cert ?? '').validTo) < Date.now())
      log.warn('The certificate in THRUM_MQTT_TLS_CERT_FILE has expired. Renew it, and restart.');
    const server = createTlsServer(
      { ...pems, noDelay: true, handshakeTimeout: TLS_HANDSHAKE_TIMEOUT_MS },
      accept,
    );
    server.on('connection', track).on('tlsClientError', (_error, socket) => socket.destroy());
    await listen(server, tlsPort, 'THRUM_MQTT_TLS_PORT');
  }
  if (port !== null) await listen(createServer({ noDelay: true }, accept), port, 'THRUM_MQTT_PORT');
  return { servers, sockets };
}
