// The time by which old data is deleted. It advances with running time, and follows a step of the wall clock only
// after the step has lasted.
import { DAY_MS, HOUR_MS, MINUTE_MS } from './reading-time.ts';

/** This outlasts a weekend, during which nobody may notice a wrong clock. */
export const FORWARD_PROBATION_MS = 3 * DAY_MS;
/** A step back deletes nothing, so it is followed sooner. The wait covers a computer that boots with no clock. */
export const BACKWARD_PROBATION_MS = HOUR_MS;
/** A smaller gain of the wall clock is left to add up, which keeps the list of jumps short. */
const SMALLEST_JUMP_MS = MINUTE_MS;

export interface TrustedTime {
  time: number;
  /**
   * The forward jumps that are not trusted yet, oldest first. Each says how far the wall clock then stood ahead of
   * `time`, and for how much running time it has been at least so far ahead. A shutdown looks like a jump too.
   */
  jumps: { leadMs: number; lastedMs: number }[];
  /** For how much running time the wall clock has been behind `time`. */
  behindMs: number;
}

export const trustFrom = (time: number): TrustedTime => ({ time, jumps: [], behindMs: 0 });

/** `elapsedMs` is the running time since the last call, and `wall` is what the wall clock says now. */
export function advanceTrustedTime(before: TrustedTime, elapsedMs: number, wall: number): TrustedTime {
  const time = before.time + elapsedMs;
  const leadMs = wall - time;
  if (leadMs <= -SMALLEST_JUMP_MS) {
    const behindMs = before.behindMs + elapsedMs;
    return behindMs >= BACKWARD_PROBATION_MS ? trustFrom(wall) : { time, jumps: [], behindMs };
  }

  const jumps: TrustedTime['jumps'] = [];
  const note = (jumpMs: number, lastedMs: number): void => {
    if (jumpMs - (jumps.at(-1)?.leadMs ?? 0) >= SMALLEST_JUMP_MS) jumps.push({ leadMs: jumpMs, lastedMs });
  };
  for (const jump of before.jumps) note(Math.min(jump.leadMs, leadMs), jump.lastedMs + elapsedMs);
  note(leadMs, 0);

  const acceptedMs = jumps.findLast(({ lastedMs }) => lastedMs >= FORWARD_PROBATION_MS)?.leadMs ?? 0;
  return {
    time: time + acceptedMs,
    jumps: jumps
      .filter((jump) => jump.leadMs > acceptedMs)
      .map((jump) => ({ ...jump, leadMs: jump.leadMs - acceptedMs })),
    behindMs: 0,
  };
}
