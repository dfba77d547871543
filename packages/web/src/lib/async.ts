/**
 * Runs `task` when asked, one run at a time with a rest between. Any number of requests made meanwhile
 * become one more run, so the last change is never missed. `task` handles its own failures.
 */
export function coalesce(task: () => unknown, restMs: number): () => void {
  let wanted = false;
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    while (wanted) {
      wanted = false;
      await task();
      await sleep(restMs);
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
