import { randomUUID } from 'node:crypto';
import { needs, startRedis } from '@thrum/testing';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../platform/log.ts';
import { openMemoryStore } from './live-store.ts';
import { openRedisStore } from './redis-store.ts';

const T0 = 1_800_000_000_000;
const latest = (sensorId, time, value, parameter = '100') => ({
  sensorId,
  parameter,
  time: T0 + time,
  value,
  freshUntil: T0,
});
const live = (...reading) => ({ ...latest(...reading), code: 'Pump "1" ポンプ', areaCode: 'a' });

async function opened(open, stored = [], ...more) {
  const history = { stored, reads: 0 };
  const store = await open(
    async (ids) => {
      history.reads++;
      return history.stored.filter(({ sensorId }) => ids?.includes(sensorId) ?? true);
    },
    ...more,
  );
  onTestFinished(() => store.close());
  const received = [];
  store.addListener({
    onValues: (companyId, values) => received.push([companyId, values]),
    onEvent: (event) => received.push(event),
  });
  return { store, history, received };
}

function behavesAsAStore(open) {
  test('starts from history, and answers only for the sensors asked for', async () => {
    const { store, history } = await opened(open, [latest(1, 0, 5), latest(2, 0, 6)]);
    expect(await store.latest([2, 3])).toMatchObject([latest(2, 0, 6)]);
    expect(history.reads).toBe(1);
  });

  test('keeps the newest time of each series, and the first value for one time', async () => {
    const { store } = await opened(open);
    await store.publish(1, [live(1, 2, -1.25e-7), live(1, 1, 9), live(1, 1, 0.1 + 0.2, 'sound')]);
    await store.publish(1, [live(1, 2, 9)]);
    const stored = (await store.latest([1])).sort((a, b) => a.parameter.localeCompare(b.parameter));
    expect(stored).toMatchObject([latest(1, 2, -1.25e-7), latest(1, 1, 0.1 + 0.2, 'sound')]);
  });

  test('keeps each series apart, however its messages combine them', async () => {
    const { store } = await opened(open);
    await store.publish(1, [
      live(1, 1, 1),
      live(1, 1, 2, '101'),
      live(1, 1, 3, '107'),
      live(1, 1, 4, 'flow'),
    ]);
    await store.publish(1, [live(1, 2, 5, '101'), { ...live(1, 1, 3, '107'), freshUntil: 0, renewed: true }]);
    const stored = (await store.latest([1])).sort((a, b) => a.parameter.localeCompare(b.parameter));
    expect(stored).toEqual([
      latest(1, 1, 1),
      latest(1, 2, 5, '101'),
      { ...latest(1, 1, 3, '107'), freshUntil: 0 },
      latest(1, 1, 4, 'flow'),
    ]);
  });

  test('a value that replaces the latest stands although it is older, and leaves its neighbours alone', async () => {
    const { store } = await opened(open);
    await store.publish(1, [live(1, 9, 1), live(1, 9, 2, '101')]);
    await store.publish(1, [{ ...live(1, 3, 20, '101'), replaces: true }]);
    await store.publish(1, [live(1, 4, 21, '101'), live(1, 4, 22, '107')]);
    const stored = (await store.latest([1])).sort((a, b) => a.parameter.localeCompare(b.parameter));
    expect(stored).toMatchObject([latest(1, 9, 1), latest(1, 4, 21, '101'), latest(1, 4, 22, '107')]);
  });

  test('a value that has replaced the latest gives way to newer ones, for every sensor', async () => {
    const { store } = await opened(open);
    const sensorIds = Array.from({ length: 40 }, (_, n) => n + 1);
    const parameters = ['100', '101', '107'];
    const long = 54.20000076293945;
    for (const id of sensorIds) {
      await store.publish(1, [{ ...live(id, 1, 9, parameters[id % 3]), replaces: true }]);
      await store.publish(
        1,
        parameters.map((parameter) => live(id, 2, long, parameter)),
      );
    }
    expect((await store.latest(sensorIds)).map(({ value }) => value)).toEqual(Array(120).fill(long));
  });

  test('passes values and events to its listener, once each and in order', async () => {
    const { store, received } = await opened(open);
    await store.publish(7, [live(1, 1, 1)]);
    store.publishEvent({ kind: 'assets', companyId: 7 });
    await store.latest([1]);
    expect(received).toEqual([[7, [live(1, 1, 1)]], { kind: 'assets', companyId: 7 }]);
  });
}

describe('in process', () => behavesAsAStore(openMemoryStore));

describe.runIf(needs('redis-server'))('in Redis', () => {
  let redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis?.stop());
  const open = (source, installationId = randomUUID(), hasPeers = () => false) =>
    openRedisStore({ url: redis.url, installationId, source, hasPeers, log: createLog('silent') });

  /** Returns whether the store answers from Redis, without reading history. */
  async function answersFromRedis({ store, history }) {
    const before = history.reads;
    await store.latest([1]);
    return history.reads === before;
  }

  behavesAsAStore(open);

  test('reaches another node of the installation, and no other installation', async () => {
    const [one, other, stranger] = await Promise.all(['a', 'a', 'b'].map((id) => opened(open, [], id)));
    await one.store.publish(7, [live(1, 1, 1)]);
    one.store.publishEvent({ kind: 'revoked', whose: { sessionId: 3 } });
    await expect
      .poll(() => other.received)
      .toEqual([[7, [live(1, 1, 1)]], { kind: 'revoked', whose: { sessionId: 3 } }]);
    expect([stranger.received, await stranger.store.latest([1])]).toEqual([[], []]);
  });

  test('a busy node that is alone answers with values that Redis lacks, and hands them to a node that joins', async () => {
    let hasPeers = false;
    const alone = await opened(open, [], 'busy', () => hasPeers);
    const operator = new Redis(redis.url);
    onTestFinished(() => operator.disconnect());
    const sensorIds = Array.from({ length: 4000 }, (_, n) => n + 1);
    const publishAll = (time) =>
      alone.store.publish(
        7,
        sensorIds.map((id) => live(id, time, time)),
      );
    let time = 0;
    async function isHeldBack() {
      await publishAll(++time);
      await alone.store.latest([1]);
      return !(await operator.hget('thrum:busy:latest:4000', '100'))?.startsWith(String(T0 + time));
    }
    await expect.poll(isHeldBack, { interval: 500 }).toBe(true);
    expect(await alone.store.latest([1, 4000])).toEqual([latest(1, time, time), latest(4000, time, time)]);

    await alone.store.publish(7, [{ ...live(3999, time, time), freshUntil: 0, renewed: true }]);
    await alone.store.publish(7, [{ ...live(4000, 0, 9), replaces: true }]);
    const expected = [{ ...latest(3999, time, time), freshUntil: 0 }, latest(4000, 0, 9)];
    expect(await alone.store.latest([3999, 4000])).toEqual(expected);

    // The database may know of a node that Redis does not reach.
    hasPeers = true;
    expect(await isHeldBack()).toBe(false);
    hasPeers = false;
    await expect.poll(isHeldBack, { interval: 500 }).toBe(true);

    const joined = await opened(open, await alone.store.latest(sensorIds), 'busy');
    expect(await joined.store.latest([3999, 4000])).toMatchObject([{ value: time }, { value: time }]);
    await publishAll(99);
    await expect.poll(() => joined.received.length).toBe(1);
    expect(await joined.store.latest([4000])).toMatchObject([{ value: 99 }]);
  });

  test('is rebuilt from history after being emptied, and is right meanwhile', async () => {
    const node = await opened(open, [latest(1, 0, 5)]);
    const operator = new Redis(redis.url);
    await operator.flushall();
    operator.disconnect();
    expect(await node.store.latest([1])).toMatchObject([latest(1, 0, 5)]);
    await expect.poll(() => answersFromRedis(node)).toBe(true);
    expect(await node.store.latest([1])).toMatchObject([latest(1, 0, 5)]);
  });

  test('keeps screens and answers going while Redis is down, and is rebuilt afterwards', async () => {
    const node = await opened(open, [latest(1, 0, 5)]);
    await redis.halt();
    node.history.stored = [latest(1, 1, 6)];
    await node.store.publish(7, [live(1, 1, 6)]);
    expect(node.received).toHaveLength(1);
    expect(await node.store.latest([1])).toMatchObject([latest(1, 1, 6)]);
    await redis.resume();
    await expect.poll(() => answersFromRedis(node)).toBe(true);
    expect(await node.store.latest([1])).toMatchObject([latest(1, 1, 6)]);
  });

  test('tells its listeners to read again once a dropped subscriber hears the other nodes again', async () => {
    const [node, other] = [await opened(open, [], 'dropped'), await opened(open, [], 'dropped', () => true)];
    const readAgain = [];
    node.store.addListener({ onMissed: async () => readAgain.push(await node.store.latest([1])) });
    const operator = new Redis(redis.url);
    onTestFinished(() => operator.disconnect());
    await operator.client('KILL', 'TYPE', 'pubsub');
    await other.store.publish(7, [live(1, 1, 6)]);
    await expect.poll(() => node.store.isComplete()).toBe(false);
    await expect.poll(() => readAgain, { timeout: 5000 }).toMatchObject([[latest(1, 1, 6)]]);
    expect([node.received, node.store.isComplete()]).toEqual([[], true]);
    await other.store.publish(7, [live(1, 2, 7)]);
    await expect.poll(() => node.received).toHaveLength(1);
  });

  test('applies a step back that it missed while its writes failed', async () => {
    const node = await opened(open, [latest(1, 9, 5)]);
    const operator = new Redis(redis.url);
    onTestFinished(() => operator.disconnect());
    await operator.config('SET', 'min-replicas-to-write', 1);
    node.history.stored = [latest(1, 1, 6)];
    await node.store.publish(7, [{ ...live(1, 1, 6), replaces: true }]);
    await expect.poll(() => node.store.isComplete()).toBe(false);
    await operator.config('SET', 'min-replicas-to-write', 0);
    await expect.poll(() => answersFromRedis(node)).toBe(true);
    await expect.poll(() => node.store.latest([1])).toMatchObject([latest(1, 1, 6)]);
  });

  test('is not complete after a rebuild that was emptied halfway, while another rebuild runs', async () => {
    const operator = new Redis(redis.url);
    onTestFinished(() => operator.disconnect());
    async function emptiedAndBegunAgain() {
      await operator.set('thrum:overlap:marker', 'partial of another node');
      return [];
    }
    const store = await open(emptiedAndBegunAgain, 'overlap');
    onTestFinished(() => store.close());
    expect(store.isComplete()).toBe(false);
  });

  test('holds nothing at start that history does not, as after a restore', async () => {
    await opened(open, [latest(1, 9, 20, '101')], 'restored');
    const { store } = await opened(open, [latest(1, 0, 5)], 'restored');
    expect(await store.latest([1])).toMatchObject([latest(1, 0, 5)]);
  });

  test('loads at start what was committed but never reached it', async () => {
    await opened(open, [latest(1, 0, 5)], 'killed');
    const { store } = await opened(open, [latest(1, 1, 6)], 'killed');
    expect(await store.latest([1])).toMatchObject([latest(1, 1, 6)]);
  });
});
