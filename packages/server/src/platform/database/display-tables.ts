import type { Display } from '@thrum/protocol';
import type { Generated } from 'kysely';
import type { Flag, Json, OfCompany } from './column-types.ts';

export interface DisplayTables {
  displays: OfCompany &
    Pick<Display, 'name' | 'language' | 'theme' | 'rotation_s' | 'last_seen'> & {
      uuid: string;
      token_hash: string;
      /** A list of area codes, or null for all. A deleted area stays in it, so that no display ever widens. */
      areas: Json;
      sound: Flag;
      /** On the running clock, as is a pairing's `expires`. */
      online_until: Generated<number>;
    };
  /** A TV that shows a code and waits for it to be entered. */
  pairings: { code: string; token_hash: string; expires: number };
}
