import type { SweepEvent } from '../decode/control-event.ts';
import type { Log } from '../platform/log.ts';
import type { Pipeline } from './pipeline.ts';

const SWEEP_MS = 1000;

/** Sweeps once a second, and returns the function that stops it. At most one sweep waits for the pipeline. */
export function startSweeping(pipeline: Pipeline, eventNow: () => SweepEvent, log: Log): () => void {
  let isSweeping = false;
  const sweep = (): void => {
    if (isSweeping) return;
    isSweeping = true;
    pipeline
      .sweep(eventNow)
      .catch((error: unknown) => log.error({ err: error }, 'Could not look for silent sensors'))
      .finally(() => (isSweeping = false));
  };
  // The first sweep marks when Thrum began to listen, so it must come before any reading.
  sweep();
  const timer = setInterval(sweep, SWEEP_MS);
  return () => clearInterval(timer);
}
