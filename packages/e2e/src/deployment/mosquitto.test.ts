import { needs, startMosquitto } from '@thrum/testing';
import mqtt from 'mqtt';
import { describe, expect, it, onTestFinished } from 'vitest';

const LASTING_SESSION = {
  clientId: 'lasting',
  clean: false,
  properties: { sessionExpiryInterval: 3600, receiveMaximum: 3000 },
};

async function startBroker(options) {
  const broker = await startMosquitto(options);
  onTestFinished(broker.stop);
  return broker;
}

/** Listens from before the connection opens, since a lasting session's queue follows it at once. */
async function connect(url, options = {}) {
  const client = mqtt.connect(url, { protocolVersion: 5, reconnectPeriod: 0, ...options });
  onTestFinished(() => client.endAsync(true));
  const received = [];
  client.on('message', (_topic, payload) => received.push(String(payload)));
  await new Promise((resolve, reject) => client.once('connect', resolve).on('error', reject));
  return Object.assign(client, { received });
}

async function queueForAbsentThrum(broker, count) {
  const thrum = await connect(broker.url, LASTING_SESSION);
  await thrum.subscribeAsync('thrum/#', { qos: 1 });
  await thrum.endAsync();

  const gateway = await connect(broker.gatewayUrl(), { protocolVersion: 4 });
  const payloads = Array.from({ length: count }, (_, number) => String(number));
  const publish = (payload) => gateway.publishAsync('thrum/plant/GW/S', payload, { qos: 1 });
  for (let sent = 0; sent < count; sent += 500)
    await Promise.all(payloads.slice(sent, sent + 500).map(publish));
  return payloads;
}

describe.runIf(needs('mosquitto'))("Mosquitto with Thrum's settings", () => {
  it('refuses anonymous users and wrong passwords', async () => {
    const { port } = await startBroker();
    for (const account of ['', 'thrum:wrong@', 'plant:wrong@']) {
      await expect(connect(`mqtt://${account}127.0.0.1:${port}`)).rejects.toThrow('Not authorized');
    }
  });

  it("lets a gateway publish under its own company's key only", async () => {
    const broker = await startBroker({ companies: ['plant', 'mill'] });
    const thrum = await connect(broker.url);
    await thrum.subscribeAsync('thrum/#', { qos: 1 });
    const gateway = await connect(broker.gatewayUrl('plant'));

    for (const topic of ['thrum/mill/GW/S', 'thrum/plant-2/GW/S', 'elsewhere']) {
      await expect(gateway.publishAsync(topic, 'refused', { qos: 1 })).rejects.toThrow('Not authorized');
    }
    await gateway.publishAsync('thrum/plant/GW/S', 'own', { qos: 1 });
    await expect.poll(() => thrum.received).toEqual(['own']);
  });

  it("shows a gateway none of another company's messages", async () => {
    const broker = await startBroker({ companies: ['plant', 'mill'] });
    const plant = await connect(broker.gatewayUrl('plant'));
    await plant.subscribeAsync('#', { qos: 1 });

    const mill = await connect(broker.gatewayUrl('mill'));
    await mill.publishAsync('thrum/mill/GW/S', 'theirs', { qos: 1 });
    await plant.publishAsync('thrum/plant/GW/S', 'own', { qos: 1 });
    await expect.poll(() => plant.received).toEqual(['own']);
  });

  it('keeps 20,000 messages for an absent Thrum across its own restart', async () => {
    const broker = await startBroker();
    const sent = await queueForAbsentThrum(broker, 20_000);
    await broker.halt();
    await broker.resume();

    const thrum = await connect(broker.url, LASTING_SESSION);
    await expect.poll(() => thrum.received.length).toBe(sent.length);
    expect(thrum.received).toEqual(sent);
  });

  it('sends as many unacknowledged messages as Thrum asks for', async () => {
    const broker = await startBroker();
    await queueForAbsentThrum(broker, 5000);

    const thrum = mqtt.connect(broker.url, { protocolVersion: 5, ...LASTING_SESSION });
    onTestFinished(() => thrum.endAsync(true));
    let delivered = 0;
    // Calling back with an error makes mqtt.js read on without acknowledging.
    thrum.handleMessage = (_packet, done) => done(new Error(`Holding message ${++delivered}`));
    await expect.poll(() => delivered).toBe(LASTING_SESSION.properties.receiveMaximum);
  });

  it.for([
    [{ MQTT_PASSWORD: '' }, 'set MQTT_PASSWORD'],
    [{ MQTT_PASSWORD: 'hush/hush' }, 'may hold only letters, digits'],
    [{ GATEWAY_ACCOUNTS: 'plant:' }, 'company-key:password'],
    [{ GATEWAY_ACCOUNTS: 'plant:hush hush' }, 'company-key:password'],
    [{ GATEWAY_ACCOUNTS: '+:hush' }, 'a company key may hold only'],
    [{ GATEWAY_ACCOUNTS: 'Plant:hush' }, 'a company key may hold only'],
    [{ GATEWAY_ACCOUNTS: 'thrum:hush' }, 'taken by Thrum itself'],
    [{ GATEWAY_ACCOUNTS: 'plant:hush plant:hush2' }, 'two gateway accounts'],
  ])('does not start with %j, and shows no password', async ([environment, reason]) => {
    const { message } = await startBroker({ environment }).catch((error) => error);
    expect(message).toContain(reason);
    expect(message).not.toContain('hush');
  });
});
