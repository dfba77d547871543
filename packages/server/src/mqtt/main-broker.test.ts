import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, needs, startMosquitto } from '@thrum/testing';
import { Aedes } from 'aedes';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createCompany } from '../accounts/companies.ts';
import { readConfig } from '../config.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { createLog } from '../platform/log.ts';
import { client, recordingIntake, startPlantBroker } from './brokers.fixture.ts';
import { BrokerConnections } from './broker-connections.ts';

describe.runIf(needs('mosquitto', 'openssl'))('an outside main broker', () => {
  let folder, database, plant, mosquitto;
  const file = (name) => join(folder, name);

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'thrum-test-'));
    [database, mosquitto] = await Promise.all([openDatabase({ dataDir: folder }), startPlantBroker()]);
    plant = await createCompany(database.write, 'plant');
    const { ca, client: own, stranger } = mosquitto.certificates;
    const files = { ca, ...own, strangerCert: stranger.cert, strangerKey: stranger.key };
    for (const [name, text] of Object.entries(files)) await writeFile(file(name), text);
  });
  afterAll(async () => {
    await Promise.all([database.close(), mosquitto.stop()]);
    await rm(folder, { recursive: true });
  });

  async function start(settings, installationId = randomUUID()) {
    const config = readConfig({ THRUM_DATA_DIR: folder, THRUM_MQTT_URL: mosquitto.url, ...settings });
    const intake = recordingIntake(true);
    const brokers = new BrokerConnections({
      config,
      installationId,
      database,
      intake,
      log: createLog('silent'),
    });
    await brokers.start(new Set([0]));
    onTestFinished(() => brokers.close());
    const messagesWith = (field) =>
      intake.submitted.flatMap(({ message }) => (message[field] ? message : []));
    return Object.assign(brokers, {
      messagesWith,
      events: intake.events,
      topics: () => messagesWith('topic').map(({ topic }) => topic),
    });
  }
  const withPlugin = (id) => start({ THRUM_MQTT_DYNAMIC_SECURITY: 'true' }, id);

  async function add(table, topic, more) {
    const row = { company_id: plant.id, uuid: randomUUID(), topic, created: 0, ...more };
    await database.write.insertInto(table).values(row).execute();
    onTestFinished(() => remove(table, topic));
  }
  const remove = (table, topic) => database.write.deleteFrom(table).where('topic', '=', topic).execute();
  const grant = (topic) => add('topic_grants', topic);
  const map = (topic, preset = 'ncd') => add('mappings', topic, { preset, options: '{}' });
  async function publish(...topics) {
    const gateway = await client(mosquitto.gatewayUrl());
    for (const topic of topics) await gateway.publishAsync(topic, '1', { qos: 1 });
  }

  const tls = (ca, cert, key) => ({
    THRUM_MQTT_CA_FILE: ca && file(ca),
    THRUM_MQTT_CERT_FILE: cert && file(cert),
    THRUM_MQTT_KEY_FILE: key && file(key),
  });

  test.each([
    ['mqtts', ['ca', 'cert', 'key']],
    ['ws', []],
    ['wss', ['ca']],
  ])('is read over %s with the files %j', async (scheme, files) => {
    const thrum = await start({ THRUM_MQTT_URL: mosquitto.signedIn(scheme), ...tls(...files) });
    await publish('thrum/plant/GW/S');
    await expect.poll(thrum.topics).toEqual(['thrum/plant/GW/S']);
  });

  test.each([
    ['mqtts', ['', 'cert', 'key'], /is not trusted.*THRUM_MQTT_CA_FILE/],
    ['wss', ['strangerCert'], /is not trusted.*THRUM_MQTT_CA_FILE/],
    ['mqtts', ['ca'], /wants a client certificate.*THRUM_MQTT_CERT_FILE/],
    ['mqtts', ['ca', 'strangerCert', 'strangerKey'], /wants a client certificate/],
    ['mqtts', ['missing'], /THRUM_MQTT_CA_FILE must name a file/],
    ['mqtts', ['key'], /THRUM_MQTT_CA_FILE: Must hold a certificate/],
    ['mqtts', ['ca', 'cert', 'strangerKey'], /THRUM_MQTT_KEY_FILE: Must hold the key of this certificate/],
    ['mqtts', ['ca', 'cert'], /THRUM_MQTT_CERT_FILE needs THRUM_MQTT_KEY_FILE/],
    ['mqtt', ['ca'], /THRUM_MQTT_CA_FILE needs a THRUM_MQTT_URL that begins with mqtts/],
  ])('stops the start over %s with the files %j', async (scheme, files, reason) => {
    await expect(start({ THRUM_MQTT_URL: mosquitto.signedIn(scheme), ...tls(...files) })).rejects.toThrow(
      reason,
    );
  });

  test('is read only on the filters of granted mappings, each message once', async () => {
    const thrum = await withPlugin();
    await grant('site/#');
    for (const topic of ['site/ncd/+', 'site/ncd/a', 'ungranted/#']) await map(topic);
    await thrum.sync();
    await publish('site/ncd/a', 'site/unmapped', 'ungranted/a', 'site/ncd/b');
    await remove('mappings', 'site/ncd/+');
    await thrum.sync();
    await publish('site/ncd/b', 'site/ncd/a');
    await expect.poll(thrum.topics).toEqual(['site/ncd/a', 'site/ncd/b', 'site/ncd/a']);
  });

  test('lets a gateway publish and subscribe on a filter only while it is granted', async () => {
    const thrum = await withPlugin();
    for (const topic of ['site/a', 'site/b']) await grant(topic);
    await thrum.sync();
    const gateway = await client(mosquitto.gatewayUrl(), { protocolVersion: 5, reconnectPeriod: 20 });
    await gateway.subscribeAsync('site/#');
    await remove('topic_grants', 'site/a');
    await thrum.sync();
    await expect(gateway.publishAsync('site/a', 'a', { qos: 1 })).rejects.toThrow('Not authorized');
    await gateway.publishAsync('site/b', 'b', { qos: 1 });
    await expect.poll(() => gateway.received).toEqual(['b']);
  });

  test('forgets a filter that was removed while Thrum was away, and queues for the others', async () => {
    await grant('site/#');
    for (const topic of ['site/gone', 'site/kept']) await map(topic);
    await (await withPlugin('lasting')).close();
    await remove('mappings', 'site/gone');
    await publish('site/kept');
    const thrum = await withPlugin('lasting');
    await publish('site/gone', 'thrum/plant/GW/S');
    await expect.poll(thrum.topics).toEqual(['site/kept', 'thrum/plant/GW/S']);
  });

  test("gives Sparkplug a clean session while it is mapped, and subscribes again after the broker's restart", async () => {
    const thrum = await withPlugin();
    const link = () =>
      thrum.events.flatMap(
        (type) => ({ 'sparkplug-subscribed': 'up', 'sparkplug-unsubscribed': 'down' })[type] ?? [],
      );
    await grant('spBv1.0/G/#');
    await map('spBv1.0/G/#', 'sparkplug-b');
    await thrum.sync();
    expect(link()).toEqual(['up']);
    const node = await client(mosquitto.gatewayUrl());
    await node.subscribeAsync('spBv1.0/G/NCMD/N');
    thrum.send({ companyKey: 'other' }, 'spBv1.0/G/NCMD/N', Buffer.from('not granted'));
    thrum.send({ companyKey: 'plant' }, 'spBv1.0/G/NCMD/N', Buffer.from('rebirth'));
    await expect.poll(() => node.received).toEqual(['rebirth']);
    await publish('spBv1.0/G/NDEATH/N');
    await expect.poll(thrum.topics).toEqual(['spBv1.0/G/NCMD/N', 'spBv1.0/G/NDEATH/N']);
    expect(thrum.messagesWith('delivery')).toEqual([]);

    await mosquitto.halt();
    await map('spBv1.0/G/NCMD/elsewhere');
    await thrum.sync();
    await mosquitto.resume();
    await expect.poll(link).toEqual(['up', 'down', 'up']);
    await remove('mappings', 'spBv1.0/G/#');
    await expect.poll(() => thrum.isSubscribed()).toBe(true);
    await thrum.sync();
    await publish('spBv1.0/G/NDEATH/N', 'spBv1.0/G/NCMD/elsewhere');
    await expect.poll(() => thrum.topics().slice(2)).toEqual(['spBv1.0/G/NCMD/elsewhere']);
    expect(link()).toEqual(['up', 'down', 'up', 'down']);
  });

  test('lists a refused filter for its company, and keeps the others, a narrower one too', async () => {
    const authorizeSubscribe = (_client, asked, answer) =>
      answer(null, asked.topic === 'site/#' ? null : asked);
    const [aedes, port] = [await Aedes.createBroker({ authorizeSubscribe }), await freePort()];
    const server = createServer((socket) => aedes.handle(socket));
    await once(server.listen(port, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close(() => aedes.close()));
    await grant('site/#');
    for (const topic of ['site/#', 'site/a']) await map(topic);

    const thrum = await start({ THRUM_MQTT_URL: `mqtt://127.0.0.1:${port}` });
    await thrum.sync();
    await (await client(`mqtt://127.0.0.1:${port}`)).publishAsync('site/a', '1', { qos: 1 });
    await expect.poll(thrum.topics).toEqual(['site/#', 'site/a']);
    expect(thrum.messagesWith('refusal')).toMatchObject([{ companyKey: 'plant', topic: 'site/#' }]);
  });

  test('works without the plugin, unless Thrum is told that it is there', async () => {
    const plain = await startMosquitto({ environment: { DYNAMIC_SECURITY: '' } });
    onTestFinished(plain.stop);
    expect((await start({ THRUM_MQTT_URL: plain.url })).isSubscribed()).toBe(true);
    await expect(start({ THRUM_MQTT_URL: plain.url, THRUM_MQTT_DYNAMIC_SECURITY: 'true' })).rejects.toThrow(
      'unset THRUM_MQTT_DYNAMIC_SECURITY',
    );
  });
});
