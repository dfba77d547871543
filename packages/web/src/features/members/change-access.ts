import { reloadMembers } from '../../lib/account.ts';
import { api } from '../../lib/api.ts';
import type { Call } from '../../lib/http.ts';

/** The `members` event reloads the lists too, but only while the socket is up. */
export async function changeAccess<Answer>(
  method: Call['method'],
  path: string,
  fields?: object,
): Promise<Answer> {
  const body = fields instanceof FormData ? Object.fromEntries(fields) : fields;
  const answer = await api<Answer>(path, { method, body });
  void reloadMembers();
  return answer;
}
