// These are the wall's only HTTP calls. They need neither a session nor the query cache, which keeps the wall small.
import type { IntakeStatus, Pairing } from '@thrum/protocol';
import { timeoutSignal } from '../lib/async.ts';
import { send } from './http.ts';

/** A hanging request would use up one of the few connections that a browser opens. */
const PAIRING_TIMEOUT_MS = 5000;

export const fetchIntakeStatus = (): Promise<IntakeStatus> => send('GET /api/v2/public/status');

/** Returns null on any failure, including an answer from a captive portal. */
export async function fetchPairing(token: string | undefined): Promise<Pairing | null> {
  const signal = timeoutSignal(PAIRING_TIMEOUT_MS);
  const answer = await send<Pairing | null>('POST /api/v2/public/pairings', { token }, { signal }).catch(
    () => null,
  );
  return answer?.token ? answer : null;
}
