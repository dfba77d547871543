import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../platform/log.ts';
import { inEnglish } from '../platform/translate.ts';
import { callUrl } from './call-url.ts';

interface Heartbeat {
  url: string;
  everyMs: number;
  isReady: () => Promise<boolean>;
  log: Log;
}

/** Calls a watchdog for as long as Thrum could raise an alarm. The operator sets it, so it may have any address. */
export function startHeartbeat({ url, everyMs, isReady, log }: Heartbeat): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(): Promise<void> {
    let wasHeard = true;
    do {
      if (!(await isReady()) || signal.aborted) continue;
      const failure = await callUrl({ url }, () => true, signal);
      if (failure && wasHeard && !stopping.signal.aborted)
        log.warn(
          { reason: inEnglish(failure.problem) },
          'The heartbeat was not taken; check THRUM_HEARTBEAT_URL',
        );
      wasHeard = !failure;
    } while (await sleep(everyMs, true, { signal }).catch(() => false));
  }

  const running = run();
  return {
    stop() {
      stopping.abort();
      return running;
    },
  };
}
