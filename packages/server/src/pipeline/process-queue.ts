// Feeds the queue's batches to process-batch.ts.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Mutex } from 'async-mutex';
import type { BatchQueue, Queued } from './batch-queue.ts';
import type { Batch } from './batch.ts';
import { processBatch, type Stages } from './process-batch.ts';

/** Batches overlap for this long at a time. Then sweeps and changes to the plant get the mutex. */
const MAX_OVERLAP_MS = 150;

/** Processes batches until the queue is closed. Changes to the plant take the same mutex. */
export async function processQueue(stages: Stages, queue: BatchQueue, mutex: Mutex): Promise<void> {
  for await (const queued of queue.batches()) {
    // The wait for disk space is outside the mutex, so that users can still change and delete records.
    const canStore = await stages.committer.waitForDiskSpace();
    const isStored = canStore && (await mutex.runExclusive(() => processOverlapping(stages, queued, queue)));
    if (!isStored) queue.clear();
  }
}

/**
 * Processes one batch, and any full ones that wait behind it. Each of those is evaluated while the one before it is being
 * committed, if that commit allows it. Returns whether all were stored.
 */
async function processOverlapping(stages: Stages, first: Queued[], queue: BatchQueue): Promise<boolean> {
  // No reference to a stored batch is kept, since that would make the garbage collector copy all of it.
  const start = async (queued: Queued[], isPreviousStored?: Promise<boolean>): Promise<boolean> =>
    (await processBatch(stages, queued, isPreviousStored)) !== null;
  const until = performance.now() + MAX_OVERLAP_MS;
  let writing = stages.committer.whenWriting();
  let isStored = start(first);
  while (queue.hasFullBatch && performance.now() < until) {
    // The database must have the readings before this thread gets busy, or it would have nothing to do meanwhile.
    await Promise.race([writing, isStored]);
    await nextTurn();
    if (!stages.committer.allowsOverlap) break;
    const isPreviousStored = isStored;
    writing = stages.committer.whenWriting();
    isStored = start(queue.takeBatch(), isPreviousStored);
    if (!(await isPreviousStored)) break;
  }
  const wasStored = await isStored;
  await stages.committer.reloadPartlyStored();
  return wasStored;
}

/** Processes a batch that does not come from the queue, such as a sweep. The caller holds the mutex. */
export async function processAlone(stages: Stages, queued: Queued[]): Promise<Batch | null> {
  const stored = await processBatch(stages, queued);
  await stages.committer.reloadPartlyStored();
  return stored;
}
