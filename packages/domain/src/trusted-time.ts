// Old data is deleted by the trusted time, so that a wrong wall clock cannot erase history. The trusted time advances
// with the server's running time, and follows a step of the wall clock only after the step has lasted.
import { DAY_MS, HOUR_MS, MINUTE_MS } from './reading-time.ts';

/** A forward step must last longer than a weekend, during which nobody may notice a wrong clock. */
const FORWARD_PROBATION_MS = 3 * DAY_MS;
/** A step back deletes nothing, so it is followed sooner. The wait covers a computer that boots with no clock. */
const BACKWARD_PROBATION_MS = HOUR_MS;
/** Smaller gains of the wall clock are not recorded until they add up to this, which keeps the list of jumps short. */
const MIN_JUMP_MS = MINUTE_MS;

export interface TrustedTime {
  time: number;
  /**
   * These forward jumps are not trusted yet, and the oldest comes first. Each says how far the wall clock was ahead of
   * `time`, and for how much running time it has been at least that far ahead. A shutdown also looks like a jump.
   */
  jumps: { leadMs: number; lastedMs: number }[];
  /** The wall clock has been behind `time` for this much running time. */
  behindMs: number;
}

export const trustFrom = (time: number): TrustedTime => ({ time, jumps: [], behindMs: 0 });

/** `elapsedMs` is the running time since the last call, and `wall` is what the wall clock says now. */
export function advanceTrustedTime(before: TrustedTime, elapsedMs: number, wall: number): TrustedTime {
  const time = before.time + elapsedMs;
  const leadMs = wall - time;
  if (leadMs <= -MIN_JUMP_MS) {
    const behindMs = before.behindMs + elapsedMs;
    return behindMs >= BACKWARD_PROBATION_MS ? trustFrom(wall) : { time, jumps: [], behindMs };
  }

  const jumps: TrustedTime['jumps'] = [];
  const addJump = (jumpMs: number, lastedMs: number): void => {
    if (jumpMs - (jumps.at(-1)?.leadMs ?? 0) >= MIN_JUMP_MS) jumps.push({ leadMs: jumpMs, lastedMs });
  };
  for (const jump of before.jumps) addJump(Math.min(jump.leadMs, leadMs), jump.lastedMs + elapsedMs);
  addJump(leadMs, 0);

  const acceptedMs = jumps.findLast(({ lastedMs }) => lastedMs >= FORWARD_PROBATION_MS)?.leadMs ?? 0;
  return {
    time: time + acceptedMs,
    jumps: jumps
      .filter((jump) => jump.leadMs > acceptedMs)
      .map((jump) => ({ ...jump, leadMs: jump.leadMs - acceptedMs })),
    behindMs: 0,
  };
}
