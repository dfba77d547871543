import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, makeCertificates, startMosquitto } from '@thrum/testing';
import mqtt from 'mqtt';
import { onTestFinished } from 'vitest';

/** Stands where the pipeline does, and commits only when told to, unless it is eager. */
export function heldIntake(eager = false) {
  const held = [];
  return {
    held,
    texts: () => held.map(({ message }) => message.payload.toString()),
    submit(message, onStored) {
      if (!message.startsSession) held.push({ message, onStored });
      if (eager || message.startsSession) onStored();
    },
    whenRoom: (callback) => callback(),
  };
}

export async function client(url, options) {
  const connected = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options });
  onTestFinished(() => connected.endAsync(true));
  const heard = [];
  connected.on('message', (_topic, payload) => heard.push(payload.toString())).on('error', () => undefined);
  return Object.assign(connected, { heard });
}

/** The bundled Mosquitto with three more ports: TLS that wants a client certificate, ws, and wss. */
export async function startPlantBroker(options) {
  const certificates = await makeCertificates();
  const ports = { mqtts: await freePort(), ws: await freePort(), wss: await freePort() };
  async function extend(folder) {
    const files = {
      cafile: certificates.ca,
      certfile: certificates.server.cert,
      keyfile: certificates.server.key,
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
    const tls = Object.keys(files).map((name) => `${name} ${join(folder, name)}`);
    const on = (port) => `listener ${port} 127.0.0.1`;
    const webSockets = ['protocol websockets', 'socket_domain ipv4'];
    return [
      on(ports.mqtts),
      ...tls,
      'require_certificate true',
      on(ports.ws),
      ...webSockets,
      on(ports.wss),
      ...webSockets,
      ...tls,
      '',
    ].join('\n');
  }
  const mosquitto = await startMosquitto({ ...options, extend });
  const { username, password } = new URL(mosquitto.url);
  const at = (scheme, account = '') => `${scheme}://${account}127.0.0.1:${ports[scheme] ?? mosquitto.port}`;
  return {
    ...mosquitto,
    certificates,
    account: { username, password },
    at,
    signedIn: (scheme) => at(scheme, `${username}:${password}@`),
  };
}
