import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OwnBrokers } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import type { Call } from '../../lib/http.ts';
import { queryClient } from '../../lib/query-client.ts';

const PATH = '/api/v2/brokers';
const KEY = 'brokers';
/** A connection comes and goes with no event to say so. */
const ASK_EVERY_MS = 3000;
const FIELDS = ['name', 'url', 'username', 'password', 'ca', 'certificate', 'key'];

export function useBrokers(): UseQueryResult<OwnBrokers> {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: [KEY, i18n.language],
    queryFn: () => api<OwnBrokers>(PATH),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
}

/** What is empty in the form is left out, which keeps a stored secret. */
export async function changeBroker(method: Call['method'], path: string, form?: FormData): Promise<void> {
  const entries = form && FIELDS.map((field) => [field, textIn(form, field)] as const);
  await api(PATH + path, { method, body: entries && Object.fromEntries(entries.filter(([, text]) => text)) });
  await queryClient.invalidateQueries({ queryKey: [KEY] });
}
