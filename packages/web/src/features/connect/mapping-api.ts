import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import {
  type Mapping,
  type MappingPreview,
  type Mappings,
  type NewMapping,
  type CompanyBrokerRecord,
  type CompanyBrokerList,
  type RawMessage,
  type RawMessages,
  type TopicGrants,
} from '@thrum/protocol';
import { api } from '../../lib/api.ts';
import { hasStatus } from '../../lib/http.ts';
import { queryClient } from '../../lib/query-client.ts';

const MAPPINGS = '/api/v2/mappings';
const GRANTS = '/api/v2/topic-grants';
const ASK_EVERY_MS = 1000;

/** A mapping is active by a grant, and a superadmin's mapping makes one, so the two are reloaded together. */
const KEY = ['mappings'];
const reload = (): Promise<void> => queryClient.invalidateQueries({ queryKey: KEY });

export function useMappings(): UseQueryResult<Mapping[]> {
  return useQuery({
    queryKey: [...KEY, 'list'],
    queryFn: async () => (await api<Mappings>(MAPPINGS)).mappings,
    gcTime: 0,
  });
}

export function useGrants(): UseQueryResult<TopicGrants> {
  return useQuery({ queryKey: [...KEY, 'grants'], queryFn: () => api<TopicGrants>(GRANTS), gcTime: 0 });
}

export function useOwnBrokers(): CompanyBrokerRecord[] {
  const { data } = useQuery({
    queryKey: ['brokers'],
    queryFn: () => api<CompanyBrokerList>('/api/v2/brokers'),
    gcTime: 0,
  });
  return data?.brokers ?? [];
}

export function useMessages(): UseQueryResult<RawMessage[]> {
  return useQuery({
    queryKey: ['raw-messages'],
    queryFn: async () => (await api<RawMessages>('/api/v2/messages')).messages,
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
}

export interface PreviewRequest extends Pick<RawMessage, 'topic' | 'payload' | 'encoding'> {
  mapping: NewMapping;
}

export function usePreview(body: PreviewRequest | null): UseQueryResult<MappingPreview> {
  return useQuery({
    queryKey: ['mapping-preview', body],
    queryFn: body ? () => api<MappingPreview>(`${MAPPINGS}/preview`, { method: 'POST', body }) : skipToken,
    placeholderData: body ? keepPreviousData : undefined,
    gcTime: 0,
  });
}

const post = (body: object): Promise<Mapping> => api(MAPPINGS, { method: 'POST', body });

/** It may be gone already: the server drops a watch that is in a new mapping's way. */
async function remove({ id }: Mapping): Promise<void> {
  await api(`${MAPPINGS}/${id}`, { method: 'DELETE' }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
  });
}

function replace({ id }: Mapping, body: object): Promise<Mapping> {
  return api<Mapping>(`${MAPPINGS}/${id}`, { method: 'PUT', body }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
    return post(body);
  });
}

export const saveMapping = (mapping: object, replaced?: Mapping): Promise<Mapping> =>
  (replaced ? replace(replaced, mapping) : post(mapping)).finally(reload);

export const deleteMapping = (mapping: Mapping): Promise<void> => remove(mapping).then(reload);

export const grantTopic = (topic: string, company: string): Promise<void> =>
  api(GRANTS, { method: 'POST', body: { topic, company } }).then(reload);

export const revokeGrant = (id: string): Promise<void> =>
  api(`${GRANTS}/${id}`, { method: 'DELETE' }).then(reload);
