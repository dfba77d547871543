import { pause } from './pause.ts';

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
      await pause(restMs);
    }
    running = false;
  }

  return () => {
    wanted = true;
    if (!running) void drain();
  };
}
