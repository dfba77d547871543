import { api } from './api.ts';
import type { Call } from './http.ts';
import { reloadPlant } from './plant-query.ts';

/** Makes a change, and is done once `usePlant` holds it. */
export async function changePlant<T>(method: Call['method'], path: string, body?: object): Promise<T> {
  const answer = await api<T>(path, { method, body });
  await reloadPlant();
  return answer;
}
