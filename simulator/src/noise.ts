// These random numbers need no state: a stream is a seed, and any moment of it can be computed in any order.

const TWO_TO_32 = 2 ** 32;

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x9e3779b1);
  const twice = Math.imul(once ^ (once >>> 15), 0x85ebca77);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Derives an independent stream for each integer, which may be negative or exceed 32 bits. */
export function fork(stream: number, index: number): number {
  return scramble(scramble(stream ^ scramble(index ^ 0x3c6ef372)) + Math.floor(index / TWO_TO_32));
}

export function forkByName(stream: number, name: string): number {
  return Buffer.from(name).reduce(fork, stream);
}

/** Returns a number from 0 up to, but not including, 1. */
export function uniform(stream: number, index: number): number {
  return fork(stream, index) / TWO_TO_32;
}

/** The distribution is bell-shaped but bounded by ±1, so that no unlucky draw can push a healthy machine over a limit. */
export function jitter(stream: number, time: number): number {
  const bits = fork(stream, Math.floor(time));
  return ((bits & 1023) + ((bits >>> 10) & 1023) + ((bits >>> 20) & 1023)) / 1534.5 - 1;
}

/** Rises smoothly from 0 at `from` to 1 at `to`, and stays there. */
export function ramp(value: number, from: number, to: number): number {
  const part = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

/** Picks a new level within ±1 every `periodMs`, and moves to it during the last `glide` fraction of the period. */
export function smoothNoise(stream: number, time: number, periodMs: number, glide = 1): number {
  const position = time / periodMs + stream / TWO_TO_32;
  const period = Math.floor(position);
  const level = uniform(stream, period);
  return 2 * (level + (uniform(stream, period + 1) - level) * ramp(position - period, 1 - glide, 1)) - 1;
}
