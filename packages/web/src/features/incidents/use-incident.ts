import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Incident } from '@thrum/protocol';
import { ALARMS_KEY } from '../../lib/alarms.ts';
import { api } from '../../lib/api.ts';
import { hasStatus, send } from '../../lib/http.ts';
import { chooseCompany, useSession } from '../../lib/session.ts';

function noneIfMissing(error: unknown): null {
  if (hasStatus(error, 404)) return null;
  throw error;
}

/** A link in a mail or a QR code names no company, so the alarm may be in another of the user's. */
async function fetchIncident(id: string, signal: AbortSignal): Promise<Incident | null> {
  const path = `/api/v2/alarms/${encodeURIComponent(id)}`;
  const own = await api<Incident>(path).catch(noneIfMissing);
  const { session, company } = useSession.getState();
  if (own || !session) return own;
  for (const { key } of session.user.companies.filter((one) => one.key !== company)) {
    const found = await send<Incident>(path, { token: session.token, company: key }).catch(noneIfMissing);
    signal.throwIfAborted();
    if (!found) continue;
    chooseCompany(key);
    return found;
  }
  return null;
}

/** Null if there is no such alarm. */
export function useIncident(id: string): UseQueryResult<Incident | null> {
  return useQuery({
    queryKey: [...ALARMS_KEY, 'incident', id],
    queryFn: ({ signal }) => fetchIncident(id, signal),
    gcTime: 0,
  });
}
