// The wall clock dates things, and can be stepped at any moment. Durations are measured on the monotonic clock.

/** Smaller differences between the two clocks come from reading them a moment apart. */
const MIN_STEP_MS = 500;

/**
 * Returns milliseconds on a clock that never steps. The clock begins at the wall time of the process's start, so 0 can
 * stand for "never". Its values mean nothing to another process, and must not be stored or sent.
 */
export function monotonicNow(): number {
  return Math.floor(performance.timeOrigin + performance.now());
}

/** An instant is one moment, read on both clocks. */
export interface Instant {
  wall: number;
  monotonic: number;
}

export function readClocks(): Instant {
  return { wall: Date.now(), monotonic: monotonicNow() };
}

/** Returns how far the wall clock was stepped between two moments: negative for a step back, and 0 for none. */
export function stepBetween(earlier: Instant, later: Instant): number {
  const stepMs = later.wall - earlier.wall - (later.monotonic - earlier.monotonic);
  return Math.abs(stepMs) < MIN_STEP_MS ? 0 : stepMs;
}

let knownOffsetMs = 0;

/**
 * Returns the wall time minus the monotonic time. The offset changes only with a step, so equal times convert to equal
 * times.
 */
export function wallOffset(wall = Date.now()): number {
  const offsetMs = wall - monotonicNow();
  if (Math.abs(offsetMs - knownOffsetMs) >= MIN_STEP_MS) knownOffsetMs = offsetMs;
  return knownOffsetMs;
}

/** Moves a deadline from one clock to another. 0 and less stand for "never", and stay as they are. */
export function shiftDeadline(deadline: number, offsetMs: number): number {
  return deadline > 0 ? Math.max(0, deadline + offsetMs) : deadline;
}
