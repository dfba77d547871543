import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../config.ts';
import type { Mailer } from '../mail/mailer.ts';
import type { Database } from '../platform/database/database.ts';
import type { Log } from '../platform/log.ts';
import { secretOpener } from '../platform/secret-box.ts';
import { addressGuard } from './address-guard.ts';
import { createCourier, type Courier } from './courier.ts';
import { gatherNotices } from './gather-notices.ts';
import { channelsWithDue, deliverNext } from './outbox.ts';

const ROUND_MS = 500;
/** At shutdown, for attempts that are on their way. One that is cut off is made again after the start. */
const LAST_ATTEMPTS_MS = 3000;

export interface Notifier {
  courier: Courier;
  stop(): Promise<void>;
}

/** Gathers and sends until it is stopped. Each channel goes at its own pace, so a dead one holds up no other. */
export function startNotifier(database: Database, mailer: Mailer, config: Config, log: Log): Notifier {
  const [closing, cutting] = [new AbortController(), new AbortController()];
  const stopping = cutting.signal;
  setMaxListeners(0, stopping);
  const admits = addressGuard(config.webhookNetworks);
  const courier = createCourier({ mailer, unseal: secretOpener(config.dataDir), admits, stopping });
  const sending = new Map<number, Promise<unknown>>();

  let lastReport = 0;
  function report(error: unknown): void {
    if (Date.now() - lastReport < 60_000) return;
    lastReport = Date.now();
    log.warn({ err: error }, 'Could not work on the outbox; its messages are safe and will be tried again');
  }

  async function drain(channelId: number): Promise<void> {
    while (
      !closing.signal.aborted &&
      (await deliverNext({ database, courier, log, stopping }, channelId, Date.now()))
    );
  }

  async function round(): Promise<void> {
    await gatherNotices(database, config.publicUrl, Date.now()).catch(report);
    for (const id of await channelsWithDue(database.read, Date.now()))
      if (!sending.has(id))
        sending.set(
          id,
          drain(id)
            .catch(report)
            .finally(() => sending.delete(id)),
        );
  }

  async function run(): Promise<void> {
    while (await sleep(ROUND_MS, true, { signal: closing.signal }).catch(() => false))
      await round().catch(report);
  }

  const running = run();
  return {
    courier,
    async stop() {
      closing.abort();
      await Promise.race([
        running.then(() => Promise.all(sending.values())),
        sleep(LAST_ATTEMPTS_MS, null, { ref: false }),
      ]);
      cutting.abort();
    },
  };
}
