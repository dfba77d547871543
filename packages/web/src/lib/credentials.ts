import type { Credential } from '@thrum/protocol';
import { api } from './api.ts';
import { queryClient } from './query-client.ts';

export const CREDENTIALS_PATH = '/api/v2/gateway-credentials';
export const CREDENTIALS_KEY = ['credentials'];

export async function issueCredential(body: { name: string; gateway: string | null }): Promise<Credential> {
  const issued = await api<Credential>(CREDENTIALS_PATH, { method: 'POST', body });
  await queryClient.invalidateQueries({ queryKey: CREDENTIALS_KEY });
  return issued;
}
