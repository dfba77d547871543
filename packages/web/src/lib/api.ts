import { ApiError, type Call, hasStatus, send } from './http.ts';
import { renewSession } from './renew-session.ts';
import { useSession } from './session.ts';

// A tab that slept may first take over a kept pair that has expired too, and only then refresh it.
const MAX_RENEWALS = 2;

/** Calls the API as the signed-in user, in the chosen company. */
export async function api<T>(path: string, call: Omit<Call, 'token' | 'company'> = {}): Promise<T> {
  for (let renewals = 0; ; renewals += 1) {
    const { session, company } = useSession.getState();
    if (!session) throw new ApiError(401, null);
    try {
      return await send<T>(path, { ...call, token: session.token, company });
    } catch (error) {
      if (!hasStatus(error, 401) || renewals === MAX_RENEWALS) throw error;
      await renewSession(session.token);
    }
  }
}
