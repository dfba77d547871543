import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '../../lib/api.ts';
import { textIn } from '../../lib/form-text.ts';
import type { Call } from '../../lib/http.ts';
import type { Values } from '../../lib/merge-edits.ts';
import { queryClient } from '../../lib/query-client.ts';
import { areasIn } from '../../ui/areas-field.tsx';
import { scheduleIn } from '../../ui/schedule-field.tsx';

export const CHANNELS_PATH = '/api/v2/notification-channels';
const KEY = 'notify';
/** The outbox works with no event to say so. */
const ASK_EVERY_MS = 3000;

export function useNotifyQuery<Answer>(path: string): UseQueryResult<Answer> {
  const { i18n } = useTranslation();
  return useQuery({
    queryKey: [KEY, path, i18n.language],
    queryFn: () => api<Answer>(path),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
}

export async function changeChannel<Answer>(
  method: Call['method'],
  path: string,
  body?: object,
): Promise<Answer> {
  const answer = await api<Answer>(CHANNELS_PATH + path, { method, body });
  await queryClient.invalidateQueries({ queryKey: [KEY] });
  return answer;
}

const TEXT_FIELDS = [
  ...['name', 'kind', 'language', 'url', 'authorization', 'chat_id', 'template', 'template_type'],
  ...['min_severity', 'group_wait_s', 'remind_minutes', 'escalate_minutes'],
];

/** What is empty is left out, which keeps a stored secret. */
export function channelIn(form: FormData): Values {
  const filled = TEXT_FIELDS.map((field) => [field, textIn(form, field)] as const).filter(([, text]) => text);
  return {
    ...(form.has('forget_authorization') && { authorization: '' }),
    ...Object.fromEntries(filled),
    ...(form.has('recipients') && { recipients: textIn(form, 'recipients').split(',') }),
    enabled: form.has('enabled'),
    areas: areasIn(form),
    shifts: scheduleIn(form, 'shifts'),
  };
}
