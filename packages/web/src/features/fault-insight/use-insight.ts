import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { MINUTE_MS } from '@thrum/domain';
import type { Insight } from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { PLANT_KEY } from '../../lib/plant-query.ts';

/** Asked for again with the plant, whose changes restart baselines. Levels drift with no event, so it also polls. */
export function useInsight(): UseQueryResult<Insight> {
  return useQuery({
    queryKey: [...PLANT_KEY, { insight: true }],
    queryFn: () => api<Insight>('/api/v2/insight'),
    staleTime: 0,
    refetchInterval: MINUTE_MS,
  });
}
