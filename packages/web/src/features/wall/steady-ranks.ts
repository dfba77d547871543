import { type Concerns, urgencyOf } from '../../live/concern.ts';

export const HOLD_MS = 30_000;

interface Rank {
  urgency: number;
  /** The sensor has been less urgent than its rank since this time. */
  betterSince: number | null;
}

export type Ranks = ReadonlyMap<string, Rank>;

/**
 * A sensor moves up at once, and down only after a delay, so that a value wavering around a limit does not
 * shuffle the wall. Only its position is delayed: its colour is always live. If nothing changes, the same map
 * is returned.
 */
export function nextRanks(ranks: Ranks, concerns: Concerns, now: number): Ranks {
  let next: Map<string, Rank> | undefined;
  for (const [code, concern] of concerns) {
    const urgency = urgencyOf(concern);
    const held = ranks.get(code);
    if (held?.urgency === urgency && held.betterSince === null) continue;
    const isHeld = held !== undefined && urgency < held.urgency && now - (held.betterSince ?? now) < HOLD_MS;
    if (isHeld && held.betterSince !== null) continue;
    (next ??= new Map(ranks)).set(
      code,
      isHeld ? { ...held, betterSince: now } : { urgency, betterSince: null },
    );
  }
  return next ?? ranks;
}
