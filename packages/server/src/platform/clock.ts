// The wall clock dates things, and can be stepped at any moment. Durations are measured on the monotonic clock.

/** Smaller differences between the two clocks come from reading them a moment apart. */
const SMALLEST_STEP_MS = 500;

/**
 * Milliseconds on a clock that never steps. It begins at the wall time of the process's start, so 0 can stand for
 * "never". Its values mean nothing to another process, and must not be stored or sent.
 */
export function monotonicNow(): number {
  return Math.floor(performance.timeOrigin + performance.now());
}

/** One moment, on both clocks. */
export interface Instant {
  wall: number;
  monotonic: number;
}

export function readClocks(): Instant {
  return { wall: Date.now(), monotonic: monotonicNow() };
}

/** How far the wall clock was stepped between two moments. It is negative for a step back, and 0 for none. */
export function stepBetween(earlier: Instant, later: Instant): number {
  const stepMs = later.wall - earlier.wall - (later.monotonic - earlier.monotonic);
  return Math.abs(stepMs) < SMALLEST_STEP_MS ? 0 : stepMs;
}
