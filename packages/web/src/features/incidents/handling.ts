import { useQuery } from '@tanstack/react-query';
import { MEMBERS_KEY } from '../../lib/account.ts';
import { api } from '../../lib/api.ts';
import { reaches, useMembership } from '../../lib/session.ts';

interface Assignee {
  uuid: string;
  name: string;
}

export const useMayHandle = (): boolean => reaches(useMembership()?.role, 'operator');

/** Empty for a viewer, who is not told the company's members. */
export function useAssignees(): Assignee[] {
  const { data } = useQuery({
    queryKey: [...MEMBERS_KEY, 'assignees'],
    queryFn: () => api<{ assignees: Assignee[] }>('/api/v2/assignees'),
    enabled: useMayHandle(),
  });
  return data?.assignees ?? [];
}
