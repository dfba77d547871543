import { setTimeout as sleep } from 'node:timers/promises';
import { inEnglish, type Log } from '../platform/index.ts';
import { callUrl } from './call-url.ts';

interface HeartbeatOptions {
  url: string;
  everyMs: number;
  isReady: () => Promise<boolean>;
  log: Log;
}

/**
 * The heartbeat calls a watchdog for as long as Thrum could raise an alarm. The operator sets the URL, so it may have
 * any address.
 */
export function startHeartbeat({ url, everyMs, isReady, log }: HeartbeatOptions): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function run(): Promise<void> {
    let didSucceed = true;
    do {
      if (!(await isReady()) || signal.aborted) continue;
      const failure = await callUrl({ url }, () => true, signal);
      if (failure && didSucceed && !stopping.signal.aborted)
        log.warn(
          { reason: inEnglish(failure.problem) },
          'The heartbeat was not taken; check THRUM_HEARTBEAT_URL',
        );
      didSucceed = !failure;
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
