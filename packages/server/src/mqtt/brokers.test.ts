import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, needs, startMosquitto } from '@thrum/testing';
import { Aedes } from 'aedes';
import { generate } from 'mqtt-packet';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../platform/log.ts';
import { inEnglish } from '../platform/translate.ts';
import { client, heldIntake } from './brokers.fixture.ts';
import { startEmbeddedBroker } from './embedded/listener.ts';
import { BrokerClient } from './client/broker-client.ts';

const log = createLog('silent');
const GRANTS = {
  north: { companyKey: 'north', gateway: null },
  south: { companyKey: 'south', gateway: null },
  single: { companyKey: 'north', gateway: 'GW1' },
};

describe('the embedded broker', () => {
  async function start(intake) {
    const port = await freePort();
    const findGrant = async (username, password) =>
      password.toString() === 'right' ? GRANTS[username] : undefined;
    const broker = await startEmbeddedBroker({
      host: '127.0.0.1',
      port,
      maxMessageRate: 50_000,
      intake,
      findGrant,
      log,
    });
    onTestFinished(() => broker.close());
    return (username, options) =>
      client(`mqtt://127.0.0.1:${port}`, { username, password: username && 'right', ...options });
  }

  test('admits only a credential', async () => {
    const connect = await start(heldIntake());
    await expect(connect(undefined)).rejects.toThrow('Bad username or password');
    await expect(connect('north', { password: 'wrong' })).rejects.toThrow('Bad username or password');
    await expect(connect('north', { protocolVersion: 5 })).rejects.toThrow('Connection refused');
    expect((await connect('north', { protocolId: 'MQIsdp', protocolVersion: 3 })).connected).toBe(true);
  });

  test.each([1, 2])('acknowledges QoS %i only after the commit', async (qos) => {
    const intake = heldIntake();
    const gateway = await (await start(intake))('north');
    const acknowledged = [];
    for (const text of ['a', 'b'])
      gateway.publish('thrum/north/GW/S', text, { qos }, () => acknowledged.push(text));
    await expect.poll(intake.texts).toEqual(['a', 'b']);
    await sleep(200);
    expect(acknowledged).toEqual([]);
    for (const { onStored } of intake.held) onStored();
    await expect.poll(() => acknowledged).toEqual(['a', 'b']);
  });

  test.each([
    ['north', 'thrum/south/GW1/S', 'only under thrum/north/'],
    ['single', 'thrum/north/GW2/S', 'only as the gateway GW1'],
    ['north', '$SYS/anything', 'belong to the broker'],
  ])('refuses %s the topic %s, and says why', async (username, topic, reason) => {
    const intake = heldIntake(true);
    const gateway = await (await start(intake))(username);
    const packets = [];
    gateway.on('packetreceive', ({ cmd }) => packets.push(cmd)).publish(topic, '1', { qos: 1 });
    await expect.poll(() => gateway.connected).toBe(false);
    expect(packets).toEqual([]);
    expect(intake.held).toMatchObject([{ message: { companyKey: 'north' } }]);
    expect(inEnglish(intake.held[0].message.refusal)).toContain(reason);
  });

  test('keeps client ids, subscriptions, retained messages and wills apart for each company', async () => {
    const intake = heldIntake(true);
    const connect = await start(intake);
    const will = { topic: 'shared/will', payload: 'will', qos: 1 };
    const north = await connect('north', { clientId: 'same', will });
    await north.publishAsync('shared/state', 'retained', { qos: 1, retain: true });
    const [south, colleague] = [await connect('south', { clientId: 'same' }), await connect('north')];
    for (const listener of [south, colleague]) await listener.subscribeAsync('#');
    await expect(south.subscribeAsync('thrum/north/#')).rejects.toThrow('Subscribe error');

    await north.publishAsync('thrum/north/GW/S', 'live', { qos: 1 });
    north.stream.destroy();
    await expect.poll(() => colleague.heard).toEqual(['retained', 'live', 'will']);
    await south.publishAsync('shared/state', 'own', { qos: 1 });
    await expect.poll(() => south.heard).toEqual(['own']);
    expect(intake.held[2].message).toMatchObject({ topic: 'shared/will', companyKey: 'north' });
  });

  test('acknowledges a mistyped company key, which cannot be that of another company', async () => {
    const intake = heldIntake(true);
    await (await (await start(intake))('north')).publishAsync('thrum/North/GW/S', '1', { qos: 1 });
    expect(intake.held[0].message).not.toHaveProperty('refusal');
  });

  test('takes a QoS 2 packet that is sent again only once', async () => {
    const intake = heldIntake(true);
    const gateway = await (await start(intake))('north');
    const received = [];
    gateway.on('packetreceive', ({ cmd }) => received.push(cmd));
    for (const dup of [false, true]) {
      gateway.stream.write(
        generate({ cmd: 'publish', topic: 'thrum/north/GW/S', payload: 'a', qos: 2, messageId: 9, dup }),
      );
      await expect.poll(() => received.length).toBe(dup ? 2 : 1);
    }
    expect(intake.texts()).toEqual(['a']);
  });

  test('queues nothing for a subscriber that has left', async () => {
    const connect = await start(heldIntake(true));
    const lasting = { clientId: 'laptop', clean: false };
    const [before, gateway] = [await connect('north', lasting), await connect('north')];
    await before.subscribeAsync('#', { qos: 1 });
    await before.endAsync();
    await gateway.publishAsync('thrum/north/GW/S', 'missed', { qos: 1 });
    expect((await connect('north', lasting)).connackPacket.sessionPresent).toBe(false);
  });

  test('drops a subscriber that stops reading rather than hold up the gateways', async () => {
    const intake = heldIntake(true);
    const connect = await start(intake);
    const [stuck, gateway] = [
      await connect('north', { will: { topic: 'dropped', payload: '' } }),
      await connect('north'),
    ];
    await stuck.subscribeAsync('#', { qos: 1 });
    stuck.stream.unpipe().pause();
    for (let sent = 0; sent < 300; sent++)
      await gateway.publishAsync('thrum/north/GW/S', Buffer.alloc(100_000), { qos: 1 });
    await expect.poll(() => intake.held.map(({ message }) => message.topic)).toContain('dropped');
  });

  test("lets a credential for one gateway hear nothing of another's", async () => {
    const connect = await start(heldIntake(true));
    const [single, north] = [await connect('single'), await connect('north')];
    await single.subscribeAsync('#');
    for (const gateway of ['GW2', 'GW1'])
      await north.publishAsync(`thrum/north/${gateway}/S`, gateway, { qos: 1 });
    await expect.poll(() => single.heard).toEqual(['GW1']);
  });
});

async function subscriber(url, eager) {
  const intake = heldIntake(eager);
  const memory = {
    recall: async () => [],
    note: async () => undefined,
    recallReceiving: async () => null,
    noteReceiving: async () => undefined,
  };
  const broker = new BrokerClient({
    address: { url },
    clientId: 'thrum-test',
    origin: {},
    memory,
    intake,
    log,
  });
  onTestFinished(() => broker.stop());
  expect(await broker.start([])).toBeUndefined();
  return Object.assign(intake, { close: () => broker.stop() });
}

describe.runIf(needs('mosquitto'))('Mosquitto', () => {
  async function start() {
    const mosquitto = await startMosquitto();
    onTestFinished(() => mosquitto.stop());
    return { url: mosquitto.url, gateway: await client(mosquitto.gatewayUrl()) };
  }

  // This pins mqtt.js's undocumented way of reading on without sending a PUBACK.
  test('is read on while nothing is acknowledged, and sends again exactly what was not committed', async () => {
    const { url, gateway } = await start();
    const first = await subscriber(url);
    const texts = Array.from({ length: 100 }, (_, n) => String(n));
    await Promise.all(texts.map((text) => gateway.publishAsync('thrum/plant/GW/S', text, { qos: 1 })));
    await expect.poll(first.texts).toEqual(texts);
    for (const { onStored } of first.held.slice(0, 60)) onStored();
    await sleep(0);
    await first.close();

    await gateway.publishAsync('thrum/plant/GW/S', 'while away', { qos: 1 });
    const second = await subscriber(url);
    await expect.poll(second.texts).toEqual([...texts.slice(60), 'while away']);
    expect(second.held[0].message.delivery).toEqual({ ...first.held[60].message.delivery, again: true });
  });

  test('has its retained replays told from live messages', async () => {
    const { url, gateway } = await start();
    await gateway.publishAsync('thrum/plant/GW/S', 'old', { qos: 1, retain: true });
    const intake = await subscriber(url, true);
    await gateway.publishAsync('thrum/plant/GW/S', 'new', { qos: 1, retain: true });
    await expect.poll(() => intake.held.map(({ message }) => message.retained)).toEqual([true, false]);
  });
});

test('an outside broker that speaks only MQTT 3.1.1 works too', async () => {
  const [aedes, port] = [await Aedes.createBroker(), await freePort()];
  const server = createServer((socket) => aedes.handle(socket));
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close(() => aedes.close()));

  const intake = await subscriber(`mqtt://127.0.0.1:${port}`, true);
  await (await client(`mqtt://127.0.0.1:${port}`)).publishAsync('thrum/plant/GW/S', 'hello', { qos: 1 });
  await expect.poll(intake.texts).toEqual(['hello']);
});
