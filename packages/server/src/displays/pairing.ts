import { randomInt } from 'node:crypto';
import { MINUTE_MS } from '@thrum/domain';
import { PAIRING_PATH, pairingQuerySchema, pairingSchema, type Pairing } from '@thrum/protocol';
import {
  hashSecret,
  newSecret,
  usageLimit,
  type Api,
  type Database,
  type Queries,
  type RunningClock,
} from '../platform/index.ts';

/** No two of these characters look alike from across a hall, and with no vowel they spell no word. */
const ALPHABET = '34679CFHJKMNPRTWX';
const CODE_LENGTH = 6;
/** A code lasts for as long as its TV keeps asking, and this much longer. */
const LIFE_MS = 2 * MINUTE_MS;

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

export const newDisplaySecret = (): string => newSecret(24);

async function startPairing(queries: Queries, now: number): Promise<Pairing> {
  await queries.deleteFrom('pairings').where('expires', '<=', now).execute();
  const token = newDisplaySecret();
  for (;;) {
    const stored = await queries
      .insertInto('pairings')
      .values({ code: newCode(), token_hash: hashSecret(token), expires: now + LIFE_MS })
      .onConflict((on) => on.doNothing())
      .returning('code')
      .executeTakeFirst();
    if (stored) return { token, code: stored.code };
  }
}

async function resumePairing({ read, write }: Database, token: string, now: number): Promise<Pairing | null> {
  const hash = hashSecret(token);
  // The order of the two reads matters, since a claim moves the secret from the first table to the second.
  const waiting = await read
    .selectFrom('pairings')
    .selectAll()
    .where('token_hash', '=', hash)
    .executeTakeFirst();
  if (!waiting) {
    const display = await read
      .selectFrom('displays')
      .select('id')
      .where('token_hash', '=', hash)
      .executeTakeFirst();
    return display ? { token, code: null } : null;
  }
  if (waiting.expires < now + LIFE_MS / 2)
    await write
      .updateTable('pairings')
      .set({ expires: now + LIFE_MS })
      .where('token_hash', '=', hash)
      .execute();
  return { token, code: waiting.code };
}

/** Uses up a code and returns the hash of its TV's secret, or null if no TV shows it. `now` is on the running clock. */
export async function claimPairing(queries: Queries, typed: string, now: number): Promise<string | null> {
  const claimed = await queries
    .deleteFrom('pairings')
    .where(
      'code',
      '=',
      typed
        .normalize('NFKC')
        .toUpperCase()
        .replace(/[^\dA-Z]/g, ''),
    )
    .where('expires', '>', now)
    .returning('token_hash')
    .executeTakeFirst();
  return claimed?.token_hash ?? null;
}

export function pairingRoute(api: Api, database: Database, clock: RunningClock): void {
  const limit = usageLimit(200, 200);
  api.post(
    PAIRING_PATH,
    {
      config: { access: 'public' },
      schema: {
        summary: 'A code for a TV to show, or word that it has been entered',
        body: pairingQuerySchema,
        response: { 200: pairingSchema },
      },
    },
    async ({ body: { token } }, reply) => {
      const resumed = token === undefined ? null : await resumePairing(database, token, clock.now());
      if (resumed) return resumed;
      await limit(reply, '');
      return startPairing(database.write, clock.now());
    },
  );
}
