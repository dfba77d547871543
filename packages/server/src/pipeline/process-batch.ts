// Every reading passes through `processBatch` on its way from a broker to the screens. Messages come from
// batch-queue.ts, and values leave through publish.ts.
import type { Mutex } from 'async-mutex';
import type { BatchQueue, Queued } from './batch-queue.ts';
import type { Batch } from './batch.ts';
import type { Committer } from './commit.ts';
import type { Memory } from './memory.ts';
import type { Publisher } from './publish.ts';
import { evaluateSweep } from './sweep.ts';
import { updateState } from './update-state.ts';

export interface Stages {
  memory: Memory;
  committer: Committer;
  publisher: Publisher;
}

/** Processes the queue's batches one at a time, until it is closed. Changes to the plant take the same mutex. */
export async function processQueue(stages: Stages, queue: BatchQueue, mutex: Mutex): Promise<void> {
  for await (const queued of queue.batches()) {
    // The wait for disk space is outside the mutex, so that users can still change and delete records.
    const canStore = await stages.committer.waitForDiskSpace();
    // The loop keeps no reference to a stored batch, since that would make the garbage collector copy all of it.
    const isStored =
      canStore && (await mutex.runExclusive(async () => (await processBatch(stages, queued)) !== null));
    if (!isStored) queue.clear();
  }
}

/**
 * Decode, update and evaluate work in memory alone. That is safe because the commit is retried until it succeeds, and
 * nothing is shown or acknowledged before it. The result is null if this server is stopping, or another may have taken
 * over its brokers. Nothing is then acknowledged, so the messages will be sent again.
 */
export async function processBatch(
  { memory, committer, publisher }: Stages,
  queued: readonly Queued[],
): Promise<Batch | null> {
  const decoded = memory.decoder.decode(queued.map(({ input }) => input));
  const updated = updateState(memory, decoded);
  const evaluated = evaluate(memory, updated);
  const stored = await committer.commit(evaluated);
  if (!stored) return null;
  await publisher.publish(stored);
  acknowledge(queued);
  return stored;
}

/** Decides which alarms are raised, worsen or clear, and lets the baselines learn. */
function evaluate(memory: Memory, batch: Batch): Batch {
  if (batch.sweep) return evaluateSweep(memory, batch, batch.sweep);
  const readings = batch.isImport ? [] : batch.readings;
  const limitsAndSilence = memory.alarms.evaluate(readings, batch.now);
  const earlyWarnings = memory.earlyWarning.evaluate(readings, batch.now.wall);
  const baselines = memory.earlyWarning.takeUnsaved();
  return { ...batch, alarms: limitsAndSilence.concat(earlyWarnings), baselines };
}

function acknowledge(queued: readonly Queued[]): void {
  for (const one of queued) one.acknowledge?.();
}
