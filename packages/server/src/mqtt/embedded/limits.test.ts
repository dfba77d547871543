import { once } from 'node:events';
import { freePort, makeCertificates, needs } from '@thrum/testing';
import { generate } from 'mqtt-packet';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../platform/log.ts';
import { inEnglish } from '../../platform/translate.ts';
import { client, heldIntake } from '../brokers.fixture.ts';
import { startEmbeddedBroker } from './listener.ts';

const MIB = 1024 * 1024;
const TOPIC = 'thrum/north/GW/S';

async function start(settings) {
  const [port, intake] = [await freePort(), heldIntake(true)];
  const findGrant = async (username) => ({
    credentialId: username.length,
    companyKey: username,
    gateway: null,
  });
  const parts = {
    host: '127.0.0.1',
    port,
    maxMessageRate: 50_000,
    intake,
    findGrant,
    log: createLog('silent'),
  };
  const broker = await startEmbeddedBroker({ ...parts, ...settings });
  onTestFinished(() => broker.close());
  const messages = () => intake.held.map(({ message }) => message);
  return {
    broker,
    connect: (username = 'north') => client(`mqtt://127.0.0.1:${port}`, { username }),
    taken: () => messages().filter(({ refusal }) => !refusal),
    notices: () =>
      messages().flatMap(({ topic, refusal }) => (refusal ? `${topic}: ${inEnglish(refusal)}` : [])),
  };
}

test.runIf(needs('openssl'))('a gateway publishes over TLS, with the plain port off', async () => {
  const [{ ca, server }, port] = [await makeCertificates(), await freePort()];
  const { connect, taken } = await start({ port: null, tls: { port, ...server } });
  await expect(connect()).rejects.toThrow('ECONNREFUSED');
  const gateway = await client(`mqtts://127.0.0.1:${port}`, { username: 'north', ca });
  await gateway.publishAsync(TOPIC, Buffer.alloc(MIB), { qos: 1 });
  expect(taken()).toMatchObject([{ topic: TOPIC, sender: { credentialId: 5, gateway: null } }]);
});

test("what Thrum sends reaches that company's gateways alone, and is no message of theirs", async () => {
  const { broker, connect, taken } = await start();
  const [north, east] = [await connect(), await connect('east')];
  for (const gateway of [north, east]) await gateway.subscribeAsync('spBv1.0/#');
  for (const companyKey of ['north', 'east'])
    broker.send({ companyKey }, 'spBv1.0/G/NCMD/N', Buffer.from(companyKey));
  await expect.poll(() => [north.heard, east.heard]).toEqual([['north'], ['east']]);
  expect(taken()).toEqual([]);
});

test('a packet over 16 MiB closes its connection as soon as its header has come', async () => {
  const { connect, taken, notices } = await start();
  const [gateway, other] = [await connect(), await connect()];
  // All ones, which would pass for a huge length if the count lost its place.
  for (const size of [0, 127, 70_000, 3 * MIB])
    await gateway.publishAsync(TOPIC, Buffer.alloc(size, 0xff), { qos: 1 });
  const packet = generate({ cmd: 'publish', topic: TOPIC, payload: Buffer.alloc(16 * MIB) });
  gateway.stream.write(packet.subarray(0, 100));
  await once(gateway, 'close');
  await other.publishAsync(TOPIC, '1', { qos: 1 });
  expect(taken()).toHaveLength(5);
  expect(notices()).toEqual([expect.stringContaining(`${TOPIC}: The packet is over 16 MiB`)]);
});

test('a connection over the rate is slowed, loses nothing, and holds up no other', async () => {
  const { connect, taken, notices } = await start({ maxMessageRate: 200 });
  const [hasty, calm] = [await connect(), await connect()];
  const numbers = Array.from({ length: 400 }, (_, n) => String(n));
  const acknowledged = [];
  const sent = numbers.map((n) => hasty.publishAsync(TOPIC, n, { qos: 1 }).then(() => acknowledged.push(n)));
  await expect.poll(notices, { interval: 5 }).not.toEqual([]);
  await calm.publishAsync('thrum/north/CALM/S', 'calm', { qos: 1 }).then(() => acknowledged.push('calm'));
  await Promise.all(sent);
  expect(acknowledged.at(-1)).toBe('399');
  expect(acknowledged.filter((n) => n !== 'calm')).toEqual(numbers);
  expect(taken()).toHaveLength(401);
  expect(notices()).toEqual([expect.stringContaining('over 200 messages a second')]);
});

test('past 32 MiB a message is read but not retained, until room is made', async () => {
  const { connect, taken, notices } = await start();
  const gateway = await connect();
  const retain = (topic, size) => gateway.publishAsync(topic, Buffer.alloc(size), { qos: 1, retain: true });
  for (let n = 0; n < 16; n++) await retain(`big/${n}`, 2 * MIB - 10);
  await retain('small/lost', 100);
  await retain('big/0', 0);
  await retain('small/kept', 101);
  await gateway.subscribeAsync('small/#');
  await expect.poll(() => gateway.heard.map(({ length }) => length)).toEqual([101]);
  expect(taken()).toHaveLength(19);
  expect(notices()).toEqual([expect.stringContaining('small/lost: The message was read but not retained')]);
});

test('a connection has 1,000 subscriptions at most', async () => {
  const { connect, notices } = await start();
  const gateway = await connect();
  await gateway.subscribeAsync(Array.from({ length: 1000 }, (_, n) => `many/${n}`));
  await expect(gateway.subscribeAsync('more')).rejects.toThrow('Subscribe error');
  await gateway.unsubscribeAsync('many/0');
  await gateway.subscribeAsync('more');
  expect(notices()).toEqual([expect.stringContaining('more: A connection may have 1,000')]);
});
