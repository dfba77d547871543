// A sign-out is kept in the browser until the server has confirmed it, so that it survives a lost request and a closed tab.
import { type Session, signOutKeyOf } from '@thrum/protocol';
import { hasStatus, send } from './http.ts';
import { pause } from './pause.ts';
import { browserStore } from './storage.ts';

const STORAGE_KEY = 'pendingSignOuts';
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

function readPending(): string[] {
  const stored = browserStore.readJson(STORAGE_KEY);
  return Array.isArray(stored) ? stored.filter((key) => typeof key === 'string') : [];
}

function writePending(keys: string[]): void {
  browserStore.write(STORAGE_KEY, keys.length > 0 ? JSON.stringify(keys) : null);
}

/** A 400 means that the key is damaged, and no retry would help. */
const isAnswered = (key: string): Promise<boolean> =>
  send('/api/v1/auth/logout', { method: 'POST', body: { refresh_token: key } }).then(
    () => true,
    (error: unknown) => hasStatus(error, 400),
  );

async function deliver(key: string): Promise<void> {
  for (let waitMs = FIRST_RETRY_MS; !(await isAnswered(key)); waitMs = Math.min(2 * waitMs, LONGEST_RETRY_MS))
    await pause(waitMs);
  writePending(readPending().filter((other) => other !== key));
}

/** Ends a session on the server. What stays in the browser meanwhile can end the session, but cannot use it. */
export function revokeSession({ refresh_token }: Session): void {
  const key = signOutKeyOf(refresh_token);
  writePending([...readPending(), key]);
  void deliver(key);
}

/** Sends the sign-outs that earlier tabs could not deliver, and those that other open tabs make from now on. */
export function resumeSignOuts(): void {
  const taken = new Set<string>();
  function takeNew(): void {
    for (const key of readPending().filter((one) => !taken.has(one))) {
      taken.add(key);
      void deliver(key);
    }
  }
  takeNew();
  addEventListener('storage', ({ key }) => key === STORAGE_KEY && takeNew());
}
