/**
 * Returns a function that requests a run of `task`. Runs never overlap and are `intervalMs` apart. All requests made
 * meanwhile become one more run, so the last change is never missed. `task` must handle its own failures.
 */
export function coalesce(task: () => unknown, intervalMs: number): () => void {
  let wanted = false;
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      await task();
      await sleep(intervalMs);
    }
    running = false;
  }

  return () => {
    wanted = true;
    if (!running) void drain();
  };
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** This does what `AbortSignal.timeout` does, which the oldest wall browsers lack. */
export function timeoutSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
