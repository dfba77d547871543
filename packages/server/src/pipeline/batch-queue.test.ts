import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { BatchQueue } from './batch-queue.ts';

/** The reader acknowledges each batch at once. `send` returns whether its message was taken without a timer's wait. */
function readQueue() {
  const queue = new BatchQueue();
  const batches = [];
  const reading = (async () => {
    for await (const batch of queue.batches()) {
      batches.push(batch.map(({ input }) => input.topic));
      for (const { acknowledge } of batch) acknowledge();
    }
  })();
  onTestFinished(() => (queue.close(), reading));
  const submit = (topic, bytes = 1) =>
    new Promise((resolve) => queue.submit({ topic, payload: Buffer.alloc(bytes) }, resolve));
  async function send(topic, bytes) {
    const acknowledged = submit(topic, bytes);
    const fewTurns = nextTurn().then(nextTurn).then(nextTurn);
    const wasAtOnce = await Promise.race([acknowledged.then(() => true), fewTurns.then(() => false)]);
    await acknowledged;
    return wasAtOnce;
  }
  return { queue, batches, submit, send };
}

test('a lone message goes at once, and so does a full batch', async () => {
  const { send } = readQueue();
  expect(await send('lone')).toBe(true);
  expect(await send('full', 256 * 1024)).toBe(true);
  await sleep(40);
  expect(await send('lone again')).toBe(true);
});

test('a steady stream is gathered into about thirty batches a second, in order', async () => {
  const { queue, batches, submit } = readQueue();
  const start = performance.now();
  const topics = Array.from({ length: 300 }, (_, n) => n);
  for (const topic of topics) {
    void submit(topic);
    await sleep(1);
  }
  await queue.flush();
  expect(batches.flat()).toEqual(topics);
  expect(batches.length).toBeLessThan(3 + (performance.now() - start) / 25);
});

test('a gateway that waits for each PUBACK is seldom made to wait for a batch to fill', async () => {
  const { send } = readQueue();
  let waits = 0;
  for (let n = 0; n < 500; n++) if (!(await send(n))) waits++;
  expect(waits).toBeLessThan(25);
});

test('a stream that TCP holds back until each PUBACK is still gathered', async () => {
  const { batches, submit } = readQueue();
  const start = performance.now();
  for (let sent = 0; sent < 1000;) {
    await sleep(1);
    const due = Math.ceil(performance.now() - start);
    await Promise.all(Array.from({ length: due - sent }, () => submit(sent++)));
  }
  expect(batches.length).toBeLessThan((performance.now() - start) / 6);
});
