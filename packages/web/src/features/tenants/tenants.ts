import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Client, ManagedUser } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import type { Call } from '../../lib/http.ts';
import { queryClient } from '../../lib/query-client.ts';

interface Tenants {
  users: ManagedUser[];
  clients: Client[];
}

export const tenantPath = (...parts: [keyof Tenants, string?]): string =>
  `/api/v2/superadmin/${parts.join('/')}`;

export function useTenants<Kind extends keyof Tenants>(kind: Kind): UseQueryResult<Tenants[Kind]> {
  return useQuery({
    queryKey: ['tenants', kind],
    queryFn: async () => (await api<Tenants>(tenantPath(kind)))[kind],
    gcTime: 0,
  });
}

export async function changeTenant(method: Call['method'], path: string, body?: object): Promise<void> {
  await api(path, { method, body });
  await queryClient.invalidateQueries({ queryKey: ['tenants'] });
}
