import type { ControlEvent } from '../decode/control-event.ts';
import type { Message } from '../decode/message.ts';
import type { Batch } from './batch.ts';
import type { Committer } from './commit.ts';
import { evaluate } from './evaluate.ts';
import type { Memory } from './memory.ts';
import type { Publisher } from './publish.ts';
import { updateState } from './update-state.ts';

export interface Queued {
  input: Message | ControlEvent;
  /** The broker that received a message supplies this, and it sends the PUBACK. */
  acknowledge?: () => void;
}

export interface Stages {
  memory: Memory;
  committer: Committer;
  publisher: Publisher;
}

/**
 * Takes a batch of messages and control events from the broker to the screens. The first three stages work in memory
 * alone. That is safe because the commit is retried until it succeeds, and nothing is shown or acknowledged before it.
 * The result is null if this node is stopping, or has lost its brokers. The senders then keep their messages.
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
  for (const { acknowledge } of queued) acknowledge?.();
  return stored;
}
