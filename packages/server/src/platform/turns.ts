// Work on a whole plant takes longer than readings may wait, so it is spread over many turns of the event loop.
import { setImmediate as nextTurn } from 'node:timers/promises';

/** A commit may need ten turns, so each must be far shorter than the delay that a reading can bear. */
const MAX_TURN_MS = 2;

let turnEndsAt = 0;

/** Await this often in long work. It lets the event loop run whenever the work has had it for a while. */
export async function shareTurn(): Promise<void> {
  if (performance.now() < turnEndsAt) return;
  await nextTurn();
  turnEndsAt = performance.now() + MAX_TURN_MS;
}

export async function mapInTurns<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(convert(item));
    if (performance.now() >= turnEndsAt) await shareTurn();
  }
  return results;
}
