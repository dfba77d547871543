import { setTimeout as sleep } from 'node:timers/promises';
import { generate } from 'mqtt-packet';
import { expect, test } from 'vitest';
import { inEnglish } from '../../platform/translate.ts';
import { recordingIntake, startEmbedded } from '../brokers.fixture.ts';

const start = async (intake) => (await startEmbedded({ intake })).connect;

test('admits only a credential', async () => {
  const connect = await start(recordingIntake());
  await expect(connect(undefined)).rejects.toThrow('Bad username or password');
  await expect(connect('north', { password: 'wrong' })).rejects.toThrow('Bad username or password');
  await expect(connect('north', { protocolVersion: 5 })).rejects.toThrow('Connection refused');
  expect((await connect('north', { protocolId: 'MQIsdp', protocolVersion: 3 })).connected).toBe(true);
});

test.each([1, 2])('acknowledges QoS %i only after the commit', async (qos) => {
  const intake = recordingIntake();
  const gateway = await (await start(intake))('north');
  const acknowledged = [];
  for (const text of ['a', 'b'])
    gateway.publish('thrum/north/GW/S', text, { qos }, () => acknowledged.push(text));
  await expect.poll(intake.texts).toEqual(['a', 'b']);
  await sleep(200);
  expect(acknowledged).toEqual([]);
  for (const { onStored } of intake.submitted) onStored();
  await expect.poll(() => acknowledged).toEqual(['a', 'b']);
});

test('reads on while messages wait for their commit, but only so far', async () => {
  const intake = recordingIntake();
  const gateway = await (await start(intake))('north');
  const publish = (payload) => gateway.publish('thrum/north/GW/S', payload, { qos: 1 });
  for (let count = 1; count <= 5; count++) {
    publish('a');
    await expect.poll(() => intake.submitted.length).toBe(count);
  }
  for (let count = 0; count < 200; count++) publish(Buffer.alloc(10_000));
  await sleep(300);
  expect(intake.submitted.length).toBeLessThan(50);

  let stored = 0;
  await expect
    .poll(() => {
      while (stored < intake.submitted.length) intake.submitted[stored++].onStored();
      return stored;
    })
    .toBe(205);
});

test('leaves a gateway unread while the queue is full, even if its packets come one by one', async () => {
  const waiting = [];
  const intake = { ...recordingIntake(), hasRoom: false, whenRoom: (callback) => waiting.push(callback) };
  const gateway = await (await start(intake))('north');
  gateway.stream.setNoDelay();
  const texts = Array.from({ length: 20 }, (_, n) => String(n));
  for (const text of texts) {
    gateway.publish('thrum/north/GW/S', text);
    await (text === '0' ? expect.poll(intake.texts).toEqual(['0']) : sleep(5));
  }
  intake.submitted[0].onStored();
  await sleep(50);
  expect(intake.texts()).toEqual(['0']);
  intake.hasRoom = true;
  for (const callback of waiting) callback();
  await expect.poll(intake.texts).toEqual(texts);
});

test.each([
  ['north', 'thrum/south/GW1/S', 'only under thrum/north/'],
  ['single', 'thrum/north/GW2/S', 'only as the gateway GW1'],
  ['north', '$SYS/anything', 'belong to the broker'],
])('refuses %s the topic %s, and says why', async (username, topic, reason) => {
  const intake = recordingIntake(true);
  const gateway = await (await start(intake))(username);
  const packets = [];
  gateway.on('packetreceive', ({ cmd }) => packets.push(cmd)).publish(topic, '1', { qos: 1 });
  await expect.poll(() => gateway.connected).toBe(false);
  expect(packets).toEqual([]);
  expect(intake.submitted).toMatchObject([{ message: { companyKey: 'north' } }]);
  expect(inEnglish(intake.submitted[0].message.refusal)).toContain(reason);
});

test('keeps client ids, subscriptions, retained messages and wills apart for each company', async () => {
  const intake = recordingIntake(true);
  const connect = await start(intake);
  const will = { topic: 'shared/will', payload: 'will', qos: 1 };
  const north = await connect('north', { clientId: 'same', will });
  await north.publishAsync('shared/state', 'retained', { qos: 1, retain: true });
  const [south, colleague] = [await connect('south', { clientId: 'same' }), await connect('north')];
  for (const listener of [south, colleague]) await listener.subscribeAsync('#');
  await expect(south.subscribeAsync('thrum/north/#')).rejects.toThrow('Subscribe error');

  await north.publishAsync('thrum/north/GW/S', 'live', { qos: 1 });
  north.stream.destroy();
  await expect.poll(() => colleague.received).toEqual(['retained', 'live', 'will']);
  await south.publishAsync('shared/state', 'own', { qos: 1 });
  await expect.poll(() => south.received).toEqual(['own']);
  expect(intake.submitted[2].message).toMatchObject({ topic: 'shared/will', companyKey: 'north' });
});

test('acknowledges a mistyped company key, which cannot be that of another company', async () => {
  const intake = recordingIntake(true);
  await (await (await start(intake))('north')).publishAsync('thrum/North/GW/S', '1', { qos: 1 });
  expect(intake.submitted[0].message).not.toHaveProperty('refusal');
});

test('takes a QoS 2 packet that is sent again only once', async () => {
  const intake = recordingIntake(true);
  const gateway = await (await start(intake))('north');
  const packets = [];
  gateway.on('packetreceive', ({ cmd }) => packets.push(cmd));
  for (const dup of [false, true]) {
    gateway.stream.write(
      generate({ cmd: 'publish', topic: 'thrum/north/GW/S', payload: 'a', qos: 2, messageId: 9, dup }),
    );
    await expect.poll(() => packets.length).toBe(dup ? 2 : 1);
  }
  expect(intake.texts()).toEqual(['a']);
});

test('queues nothing for a subscriber that has left', async () => {
  const connect = await start(recordingIntake(true));
  const persistent = { clientId: 'laptop', clean: false };
  const [before, gateway] = [await connect('north', persistent), await connect('north')];
  await before.subscribeAsync('#', { qos: 1 });
  await before.endAsync();
  await gateway.publishAsync('thrum/north/GW/S', 'missed', { qos: 1 });
  expect((await connect('north', persistent)).connackPacket.sessionPresent).toBe(false);
});

test('drops a subscriber that stops reading rather than hold up the gateways', async () => {
  const intake = recordingIntake(true);
  const connect = await start(intake);
  const [stuck, gateway] = [
    await connect('north', { will: { topic: 'dropped', payload: '' } }),
    await connect('north'),
  ];
  await stuck.subscribeAsync('#', { qos: 1 });
  stuck.stream.unpipe().pause();
  for (let sent = 0; sent < 300; sent++)
    await gateway.publishAsync('thrum/north/GW/S', Buffer.alloc(100_000), { qos: 1 });
  await expect.poll(() => intake.submitted.map(({ message }) => message.topic)).toContain('dropped');
});

test("lets a credential for one gateway receive nothing of another gateway's", async () => {
  const connect = await start(recordingIntake(true));
  const [single, north] = [await connect('single'), await connect('north')];
  await single.subscribeAsync('#');
  for (const gateway of ['GW2', 'GW1'])
    await north.publishAsync(`thrum/north/${gateway}/S`, gateway, { qos: 1 });
  await expect.poll(() => single.received).toEqual(['GW1']);
});
