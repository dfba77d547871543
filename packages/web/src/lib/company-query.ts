import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Companies, Company } from '@thrum/protocol';
import { api } from './api.ts';
import { queryClient } from './query-client.ts';
import { useSession } from './session.ts';

const COMPANY_KEY = ['companies', 'chosen'];

/** The chosen company's picture, `informations` and `events`. The shell keeps it up to date. */
export function useCompany(): UseQueryResult<Company | undefined> {
  const key = useSession(({ company }) => company ?? '');
  return useQuery({
    queryKey: [...COMPANY_KEY, key],
    queryFn: () => api<Companies>(`/data/api/v1/companies?key=${encodeURIComponent(key)}`),
    enabled: key !== '',
    select: ({ data }) => data[0],
  });
}

export async function reloadCompany(): Promise<void> {
  // A request already on its way may predate the change.
  await queryClient.cancelQueries({ queryKey: COMPANY_KEY });
  await queryClient.invalidateQueries({ queryKey: COMPANY_KEY });
}
