import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CompanyBrokerList } from '@thrum/protocol';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import type { Call } from '../../lib/http.ts';
import type { Values } from '../../lib/merge-edits.ts';
import { queryClient } from '../../lib/query-client.ts';

const PATH = '/api/v2/brokers';
const KEY = 'brokers';
/** A connection comes and goes with no event to say so. */
const ASK_EVERY_MS = 3000;
const FIELDS = ['name', 'url', 'username', 'ca', 'certificate'];
const SECRETS = ['password', 'key'];

export function useBrokers(): UseQueryResult<CompanyBrokerList> {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: [KEY, i18n.language],
    queryFn: () => api<CompanyBrokerList>(PATH),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
}

/** An empty secret is left out, which keeps the stored one. */
export function brokerIn(form: FormData): Values {
  const fields = [...FIELDS, ...SECRETS.filter((secret) => textIn(form, secret))];
  return Object.fromEntries(fields.map((field) => [field, textIn(form, field) || null]));
}

export async function changeBroker(method: Call['method'], path: string, body?: object): Promise<void> {
  await api(PATH + path, { method, body });
  await queryClient.invalidateQueries({ queryKey: [KEY] });
}
