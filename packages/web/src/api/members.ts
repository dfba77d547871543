import type { UseQueryResult } from '@tanstack/react-query';
import type {
  ApiKey,
  Assignees,
  IssuedApiKey,
  IssuedInvitation,
  IssuedLink,
  NewApiKey,
  NewInvitation,
  RoleChoice,
  Roster,
} from '@thrum/protocol';
import { hasRole, useMembership } from '../state/session.ts';
import { reloader, request, UNCACHED, useRequest, withReload } from './client.ts';
import { type FormBody, route } from './http.ts';

export const reloadMembers = reloader('members');
/** The `members` event reloads the lists too, but only while the socket is connected. */
const change = withReload(() => void reloadMembers());

export const useRoster = (): UseQueryResult<Roster> => useRequest('members', 'GET /api/v2/members', UNCACHED);

/** The list is empty for a viewer, who may not see the company's members. */
export function useAssignees(): Assignees['assignees'] {
  const enabled = hasRole(useMembership()?.role, 'operator');
  return useRequest<Assignees>('members', 'GET /api/v2/assignees', { enabled }).data?.assignees ?? [];
}

export const updateMember = (uuid: string, body: FormBody<RoleChoice>): Promise<void> =>
  change(route`PATCH /api/v2/members/${uuid}`, body);

export const removeMember = (uuid: string): Promise<void> => change(route`DELETE /api/v2/members/${uuid}`);

export const createMemberResetLink = (uuid: string): Promise<IssuedLink> =>
  request(route`POST /api/v2/members/${uuid}/reset-link`);

export const admitJoinRequest = (uuid: string, body: FormBody<RoleChoice>): Promise<void> =>
  change(route`POST /api/v2/join-requests/${uuid}/admit`, body);

export const refuseJoinRequest = (uuid: string): Promise<void> =>
  change(route`DELETE /api/v2/join-requests/${uuid}`);

export const createInvitation = (body: FormBody<NewInvitation>): Promise<IssuedInvitation> =>
  change('POST /api/v2/invitations', body);

export const deleteInvitation = (uuid: string): Promise<void> =>
  change(route`DELETE /api/v2/invitations/${uuid}`);

export const useApiKeys = (): UseQueryResult<{ keys: ApiKey[] }> =>
  useRequest('members', 'GET /api/v2/api-keys', UNCACHED);

export const createApiKey = (body: FormBody<NewApiKey>): Promise<IssuedApiKey> =>
  change('POST /api/v2/api-keys', body);

export const deleteApiKey = (uuid: string): Promise<void> => change(route`DELETE /api/v2/api-keys/${uuid}`);

export const apiKeyExample = (token: string): string =>
  `curl -H "Authorization: Bearer ${token}" ${location.origin}/api/v2/plant`;
