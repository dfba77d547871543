import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // On a machine with memory to spare, V8 lets the heap reach four times what is in use before it collects.
  '--heap-growing-percent=50',
  // With few cores, the small collections would wait for helper threads that have none to run on.
  '--no-parallel-scavenge',
  // A batch outlives a small collection or two, after which V8 would take every reading for long-lived.
  '--no-allocation-site-pretenuring',
];

/** Fits the garbage collector to a stream of short-lived readings beside a large, steady plant. */
export function tuneCollector(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
