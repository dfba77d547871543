import { DAY_MS, HOUR_MS } from '@thrum/domain';
import { expiryClock, SETTLING_MS, type Api, type Queries } from '../platform/index.ts';

export const TOKEN_LIFE_MS = 12 * HOUR_MS;
export const REFRESH_LIFE_MS = 30 * DAY_MS;
export const INVITATION_LIFE_MS = 7 * DAY_MS;
export const MAILED_LINK_LIFE_MS = { 'verify-email': DAY_MS, 'reset-password': HOUR_MS };
/** A link that an admin passes on may have to wait for the next shift. */
export const COPIED_LINK_LIFE_MS = DAY_MS;

const MAX_LIFETIMES = [
  ['sessions', 'token_expires', TOKEN_LIFE_MS],
  ['sessions', 'refresh_expires', REFRESH_LIFE_MS],
  ['invitations', 'expires', INVITATION_LIFE_MS],
  ['account_links', 'expires', COPIED_LINK_LIFE_MS],
] as const;

/** Shortens every token and link that would outlive one of its kind issued now. */
export async function capLifetimes(queries: Queries, now: number): Promise<void> {
  for (const [table, column, lifeMs] of MAX_LIFETIMES) {
    await queries
      .updateTable(table)
      .set(column, now + lifeMs)
      .where(column, '>', now + lifeMs)
      .execute();
  }
}

/**
 * A server that starts with its clock far ahead cannot know it, and issues tokens and links that would last for years.
 * The first check waits an hour, because a clock that is far behind at the start would cut the valid ones short.
 */
export function scheduleLifetimeCap(api: Api, write: Queries): void {
  const timer = setInterval(() => {
    const now = expiryClock.settledNow();
    if (now === null) return;
    capLifetimes(write, now).catch((error: unknown) => {
      api.log.warn({ err: error }, 'Could not check when tokens and links expire');
    });
  }, SETTLING_MS).unref();
  api.addHook('onClose', (_api, done) => {
    clearInterval(timer);
    done();
  });
}
